package likeness.format.data;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.match.Pipeline;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.score.evidence.Prior;
import likeness.text.Wording;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/**
 * Truth that lists matches alone. Leipzig's and JedAI's files hold every match, so other pairs differ; a person's list
 * holds a few, and says nothing of other pairs.
 *
 * @param name of the file
 */
record MatchList(String name, ListedPairs pairs, OpenedData data) {
    /** A list is a sample if it lacks more than this share of the profiles that surely have a match, and this many. */
    private static final double MOST_LACKING = 0.4;

    private static final int FEWEST_LACKING = 10;

    OpenedTruth asComplete() {
        return new OpenedTruth(
                data,
                entities(),
                "Matches only",
                List.of(),
                List.of(name
                        + " lists only matches, and is taken to list them all: every other pair counts as different. "
                        + "If it is a sample, add a column called label, with 1 in each row."));
    }

    /** Takes the reason for thinking so, as a clause. */
    OpenedTruth asSample(String reason) {
        LongSet same =
                LongOpenHashSet.toSet(Arrays.stream(pairs.pairs()).filter(pair -> Pair.left(pair) != Pair.right(pair)));
        return new OpenedTruth(
                data,
                new LabelledPairs(same, LongSet.of()),
                "A sample of matches",
                List.of(),
                List.of(name + " lists only matches, and is taken for a sample, since " + reason
                        + ": other pairs are unknown. If it has every match, give the truth as id and entity."));
    }

    /** Complete, unless matching with no labels finds many sure matches among the profiles that the list never names. */
    OpenedTruth asTheDataSuggests(Work work) {
        if (data.dataset().fields().isEmpty()) {
            return asComplete();
        }
        Clusters found = Pipeline.match(data.dataset(), work).clustersAt(Prior.SURE);
        Entities listed = entities();
        int[] sure = IntStream.range(0, data.dataset().size())
                .filter(profile -> found.members().size(found.of(profile)) > 1)
                .toArray();
        long lacking = Arrays.stream(sure)
                .filter(profile -> listed.members().size(listed.entityOf(profile)) == 1)
                .count();
        return lacking >= FEWEST_LACKING && lacking > MOST_LACKING * sure.length
                ? asSample("it lacks " + Wording.number(lacking) + " of the " + Wording.count(sure.length, "profile")
                        + " that clearly have a match")
                : asComplete();
    }

    private Entities entities() {
        DisjointSets entities = new DisjointSets(data.dataset().size());
        for (int i = 0; i < pairs.size(); i++) {
            entities.join(pairs.left()[i], pairs.right()[i]);
        }
        return new Entities(entities.numbered());
    }
}
