package likeness.model.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import likeness.model.Explanation;
import likeness.pairs.PairComparer;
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

    /** The starting odds, then what each label and the profile as a whole add to them. */
    List<Explanation.Part> parts(long pair) {
        List<String> labels = profiles.dataset().labels();
        Genome genome = new Genome(labels.size());
        double[] weights = weightsOfPair.apply(pair);
        double[] sums = new double[labels.size() + 1];
        meters.accept(meter -> {
            Features features = meter.measure(new long[] {pair}, 0);
            for (int i = 0; i < features.size(); i++) {
                sums[genome.labelOf(features.gene(i)) + 1] += weights[features.gene(i)] * features.value(i);
            }
        });
        double bias = weights[genome.indexOf(Genome.WHOLE_PROFILE, Gene.BOTH_PRESENT)];
        List<Explanation.Part> parts = new ArrayList<>();
        parts.add(new Explanation.Part("Starting odds", bias, ""));
        PairComparer comparer = new PairComparer(profiles);
        for (comparer.moveTo(Pair.left(pair), Pair.right(pair)); comparer.nextLabel(); ) {
            String seen = comparer.agreement().name().toLowerCase(Locale.ROOT);
            parts.add(new Explanation.Part(labels.get(comparer.label()), sums[comparer.label() + 1], seen));
        }
        parts.add(new Explanation.Part("Whole profile", sums[0] - bias, "words shared under any label"));
        return parts;
    }
}
