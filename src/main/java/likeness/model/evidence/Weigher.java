package likeness.model.evidence;

import java.util.List;
import java.util.function.LongFunction;
import likeness.model.Explanation;
import likeness.pairs.PreparedProfiles;
import likeness.profile.Pair;
import likeness.work.Scratch;
import likeness.work.Work;

/** Weighs the own evidence of any pairs of one dataset. Safe to use from any thread. */
public final class Weigher {
    private static final int PAIRS_PER_TASK = 4096;

    private final PreparedProfiles profiles;
    private final LongFunction<double[]> weightsOfPair;
    private final Scratch<EvidenceMeter> meters;

    /** Takes the chromosome for each {@link Pair}: in training, one that was not fitted to that pair. */
    public Weigher(PreparedProfiles profiles, LongFunction<double[]> weightsOfPair) {
        this.profiles = profiles;
        this.weightsOfPair = weightsOfPair;
        this.meters = new Scratch<>(() -> new EvidenceMeter(profiles));
    }

    PreparedProfiles profiles() {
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

    /** The starting odds, then what each label adds to them. */
    List<Explanation.Part> parts(long pair) {
        return meters.apply(meter -> LabelShares.of(
                profiles, pair, hasLabel -> meter.measure(pair, hasLabel).dot(weightsOfPair.apply(pair))));
    }
}
