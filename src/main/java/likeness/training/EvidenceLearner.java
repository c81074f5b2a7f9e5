package likeness.training;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import likeness.model.evidence.EvidenceMeter;
import likeness.model.evidence.Features;
import likeness.model.evidence.Genome;
import likeness.model.evidence.Weigher;
import likeness.pairs.CandidateSearch;
import likeness.pairs.PreparedProfiles;
import likeness.pairs.Scope;
import likeness.profile.LabelledData;
import likeness.profile.LabelledPairs;
import likeness.profile.Pair;
import likeness.work.Work;

/** Finds a training set's candidates and draws the examples among them, once for all runs of the evidence model. */
final class EvidenceLearner implements Learner {
    static final double PENALTY = Integer.getInteger("pen", 100) / 100.0;

    private static final int PILOT_EXAMPLES = Integer.getInteger("pilot", 4000);
    private static final int EXAMPLES = Integer.getInteger("ex", 12_000);

    /**
     * What runs learn from.
     *
     * @param pairs the {@link Pair} of each example
     */
    record Material(PreparedProfiles profiles, Scope scope, long[] candidates, Examples examples, long[] pairs) {
        Genome genome() {
            return new Genome(profiles.dataset().labels().size());
        }
    }

    private final LabelledData data;
    private final PreparedProfiles profiles;
    private final Map<Scope, Material> materials = new EnumMap<>(Scope.class);

    EvidenceLearner(LabelledData data, Work work) {
        this.data = data;
        this.profiles = new PreparedProfiles(data.dataset(), work);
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
        long[] candidates = CandidateSearch.find(profiles, scope, work);
        long[] pairs = data.truth() instanceof LabelledPairs listed ? listed.pairs() : candidates;
        float[] targets = Draw.targets(pairs, data.truth());
        Draw draw = pairs.length <= EXAMPLES
                ? Draw.balanced(targets, EXAMPLES)
                : Draw.hardest(targets, pilot(pairs, targets, work), EXAMPLES);
        long[] drawn = Arrays.stream(draw.indexes()).mapToLong(i -> pairs[i]).toArray();
        return new Material(profiles, scope, candidates, examples(profiles, pairs, draw, work), drawn);
    }

    /** The log-odds of a rough model, which show where the hard pairs are. */
    private float[] pilot(long[] pairs, float[] targets, Work work) {
        Examples few = examples(profiles, pairs, Draw.balanced(targets, PILOT_EXAMPLES), work);
        double[] weights = new PenalisedLoss(few, Integer.getInteger("pp", 20) * PENALTY, work)
                .minimise(new double[few.columns()]);
        double[] genes = few.spread(weights, new Genome(data.dataset().labels().size()).size());
        return new Weigher(profiles, pair -> genes).logOdds(pairs, work);
    }

    static Examples examples(PreparedProfiles profiles, long[] pairs, Draw draw, Work work) {
        Supplier<IntFunction<Features>> meters = () -> {
            EvidenceMeter meter = new EvidenceMeter(profiles);
            return i -> meter.measure(pairs[i]);
        };
        return Examples.of(draw, new Genome(profiles.dataset().labels().size()).size(), meters, work);
    }
}
