package likeness.training;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import likeness.pairs.CandidateSearch;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.profile.LabelledData;
import likeness.profile.LabelledPairs;
import likeness.profile.Pair;
import likeness.training.evidence.Draw;
import likeness.training.evidence.Examples;
import likeness.training.evidence.Fitting;
import likeness.work.Work;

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
    record Material(Fitting fitting, Scope scope, long[] candidates, Examples examples, long[] pairs) {}

    private final LabelledData data;
    private final Fitting fitting;
    private final Map<Scope, Material> materials = new EnumMap<>(Scope.class);

    EvidenceLearner(LabelledData data, Work work) {
        this.data = data;
        this.fitting = new Fitting(new PreparedProfiles(data.dataset(), work));
    }

    @Override
    public Search start(Settings settings, Work work) {
        boolean insideSources = Scopes.worthTrying(data, settings).contains(Scope.ALL);
        return new EvidenceSearch(
                material(insideSources ? Scope.ALL : Scope.ACROSS, work), data.truth(), settings, work);
    }

    private synchronized Material material(Scope scope, Work work) {
        return materials.computeIfAbsent(scope, unused -> gather(scope, work));
    }

    private Material gather(Scope scope, Work work) {
        long[] candidates = CandidateSearch.find(fitting.profiles(), scope, work);
        long[] all = data.truth() instanceof LabelledPairs listed ? listed.pairs() : candidates;
        int oneIn = 1 + all.length / MOST_SCREENED;
        long[] pairs = IntStream.iterate(0, i -> i < all.length, i -> i + oneIn)
                .mapToLong(i -> all[i])
                .toArray();
        float[] targets = Draw.targets(pairs, data.truth());
        Draw draw = pairs.length <= EXAMPLES
                ? Draw.balanced(targets, EXAMPLES)
                : Draw.hardest(targets, pilot(pairs, targets, work), HARD_EXAMPLES);
        return new Material(
                fitting,
                scope,
                candidates,
                fitting.examples(pairs, draw.times(oneIn).fairToEntities(pairs, data.truth()), work),
                draw.of(pairs));
    }

    /** The log-odds of a rough model, which show where the hard pairs are. */
    private float[] pilot(long[] pairs, float[] targets, Work work) {
        Examples few =
                fitting.examples(pairs, Draw.balanced(targets, PILOT_EXAMPLES).times(PILOT_WEIGHT), work);
        return fitting.weigher(few, fitting.fit(few, work)).logOdds(pairs, work);
    }
}
