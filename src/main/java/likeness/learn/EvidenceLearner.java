package likeness.learn;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.learn.evidence.Examples;
import likeness.learn.evidence.Fitting;
import likeness.learn.evidence.ImportanceSample;
import likeness.learn.evidence.Supervision;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.schema.Schema;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.Prior;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Finds a training set's candidates and draws the examples among them, once for all runs of the evidence model. */
final class EvidenceLearner implements Learner {
    private static final int PILOT_EXAMPLES = 4000;
    private static final float PILOT_WEIGHT = 0.05f;

    /** Up to this many pairs are all learned from. Of more, the hard ones are enough. */
    private static final int EXAMPLES = 12_000;

    private static final int HARD_EXAMPLES = 7000;

    /** The most candidates that are searched for hard examples. */
    private static final int MOST_SCREENED = 70_000;

    /**
     * What runs learn from.
     *
     * @param pairs the {@link Pair} of each example
     */
    record Material(Fitting fitting, Examples examples, long[] pairs, Supervision supervision) {}

    private final LabelledData data;
    private final EncodedProfiles profiles;
    private final Map<LinkType, Material> materials = new EnumMap<>(LinkType.class);
    private @Nullable ScoredPairs byPrior;

    EvidenceLearner(LabelledData data, Work work) {
        this.data = data;
        this.profiles = new EncodedProfiles(data.dataset(), Schema.of(data.dataset()), work);
    }

    @Override
    public Search start(Settings settings, Work work) {
        List<LinkType> linkTypes = LinkTypes.worthTrying(data, settings, () -> byPrior(work));
        Material material = material(linkTypes.contains(LinkType.ALL) ? LinkType.ALL : LinkType.ACROSS, work);
        return new EvidenceSearch(material, data.truth(), linkTypes, settings, work);
    }

    private synchronized ScoredPairs byPrior(Work work) {
        if (byPrior == null) {
            byPrior = fitting(LinkType.ALL, work).byPrior(work).links();
        }
        return byPrior;
    }

    private Fitting fitting(LinkType linkType, Work work) {
        long[] candidates = CandidateSearch.findWithCopies(profiles, linkType, work);
        return new Fitting(Evidence.of(profiles, linkType, candidates, Prior.named(Prior.CURRENT), work));
    }

    private synchronized Material material(LinkType linkType, Work work) {
        return materials.computeIfAbsent(linkType, unused -> gather(linkType, work));
    }

    private Material gather(LinkType linkType, Work work) {
        Fitting fitting = fitting(linkType, work);
        long[] all = data.truth() instanceof LabelledPairs listed
                ? listed.pairs()
                : fitting.evidence().candidates();
        int oneIn = 1 + all.length / MOST_SCREENED;
        long[] pairs = IntStream.iterate(0, i -> i < all.length, i -> i + oneIn)
                .mapToLong(i -> all[i])
                .toArray();
        float[] targets = ImportanceSample.targets(pairs, data.truth());
        ImportanceSample draw = pairs.length <= EXAMPLES
                ? ImportanceSample.balanced(targets, EXAMPLES)
                : ImportanceSample.hardest(targets, pilot(fitting, pairs, targets, work), HARD_EXAMPLES);
        return new Material(
                fitting,
                fitting.examples(pairs, draw.times(oneIn).fairToEntities(pairs, data.truth()), work),
                draw.of(pairs),
                Supervision.of(fitting, data.truth(), work));
    }

    /** The log-odds of a rough model, which show where the hard pairs are. */
    private static float[] pilot(Fitting fitting, long[] pairs, float[] targets, Work work) {
        Examples few = fitting.examples(
                pairs, ImportanceSample.balanced(targets, PILOT_EXAMPLES).times(PILOT_WEIGHT), work);
        return fitting.scorer(few, fitting.fit(few, work)).logOdds(pairs, work);
    }
}
