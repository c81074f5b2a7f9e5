package likeness.lab.sweep;

import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.learn.LinkTypes;
import likeness.pairs.Pair;
import likeness.schema.Schema;
import likeness.truth.Answer;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * What a user would know after labelling some pairs at random: listed pairs where the truth lists them, and else the
 * candidate pairs, since hardly any of all pairs match. Matches keep their share, but each sample has both classes.
 */
final class LabelSample {
    private LabelSample() {}

    /** The data with each number of labels that its pairs suffice for. A larger sample holds every smaller one. */
    static List<LabelledData> draw(LabelledData data, List<Integer> counts, long seed, Work work) {
        if (counts.isEmpty()) {
            return List.of();
        }
        long[] pool = data.truth() instanceof LabelledPairs listed
                ? listed.pairs()
                : CandidateSearch.findWithCopies(
                        new EncodedProfiles(data.dataset(), Schema.of(data.dataset()), work),
                        LinkTypes.toCompare(data),
                        work);
        LongArrays.shuffle(pool, new Random(seed));
        long[] same = answered(pool, data.truth(), Answer.SAME);
        long[] different = answered(pool, data.truth(), Answer.DIFFERENT);
        int known = same.length + different.length;
        return counts.stream()
                .filter(count -> count <= known && same.length > 0 && different.length > 0)
                .map(count -> {
                    int matches = Math.max(1, Math.min(count - 1, (int) ((long) count * same.length / known)));
                    return new LabelledData(
                            data.dataset(),
                            new LabelledPairs(
                                    new LongOpenHashSet(same, 0, matches),
                                    new LongOpenHashSet(different, 0, count - matches)));
                })
                .toList();
    }

    private static long[] answered(long[] pairs, Truth truth, Answer answer) {
        return Arrays.stream(pairs)
                .filter(pair -> truth.answer(Pair.left(pair), Pair.right(pair)) == answer)
                .toArray();
    }
}
