package likeness.score.evidence;

import java.util.List;
import java.util.function.LongFunction;
import likeness.compare.EncodedProfiles;
import likeness.pairs.Pair;
import likeness.score.Explanation;
import likeness.work.Scratch;
import likeness.work.Work;

/** Weighs the own evidence of any pairs of one dataset. Safe to use from any thread. */
public final class LinearScorer {
    private static final int PAIRS_PER_TASK = 4096;

    private final EncodedProfiles profiles;
    private final LongFunction<double[]> weightsOfPair;
    private final Scratch<FeatureExtractor> meters;

    /** Takes the chromosome for each {@link Pair}: in training, one that was not fitted to that pair. */
    public LinearScorer(EncodedProfiles profiles, LongFunction<double[]> weightsOfPair) {
        this.profiles = profiles;
        this.weightsOfPair = weightsOfPair;
        this.meters = new Scratch<>(() -> new FeatureExtractor(profiles));
    }

    EncodedProfiles profiles() {
        return profiles;
    }

    public float[] logOdds(long[] pairs, Work work) {
        float[] logOdds = new float[pairs.length];
        work.forRanges(
                "Comparing profiles",
                pairs.length,
                PAIRS_PER_TASK,
                (from, to) -> meters.accept(meter -> {
                    for (int i = from; i < to; i++) {
                        logOdds[i] = (float) meter.measure(pairs, i).dot(weightsOfPair.apply(pairs[i]));
                    }
                }));
        return logOdds;
    }

    /** The starting odds, then what each field adds to them. */
    List<Explanation.Part> parts(long pair) {
        return meters.apply(meter -> ShapleyValues.of(
                profiles, pair, hasField -> meter.measure(pair, hasField).dot(weightsOfPair.apply(pair))));
    }
}
