package likeness.score.evidence;

import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import likeness.pairs.Pair;
import likeness.work.Scratch;
import likeness.work.Work;

/** Weighs the own evidence of any pairs of one dataset. Safe to use from any thread. */
public final class LinearScorer {
    private static final int PAIRS_PER_TASK = 4096;

    private final Evidence evidence;
    private final LongFunction<double[]> weightsOfPair;
    private final Scratch<FeatureExtractor> extractors;

    public LinearScorer(Evidence evidence, double[] chromosome) {
        this(evidence, pair -> chromosome);
    }

    /** Takes the chromosome for each {@link Pair}: in training, one that was not fitted to that pair. */
    public LinearScorer(Evidence evidence, LongFunction<double[]> weightsOfPair) {
        this.evidence = evidence;
        this.weightsOfPair = weightsOfPair;
        this.extractors = new Scratch<>(evidence::extractor);
    }

    Evidence evidence() {
        return evidence;
    }

    public float[] logOdds(long[] pairs, Work work) {
        float[] logOdds = new float[pairs.length];
        extractors.forEach("Comparing profiles", pairs.length, PAIRS_PER_TASK, work, (extractor, i) -> {
            logOdds[i] = (float) extractor.measure(pairs, i).dot(weightsOfPair.apply(pairs[i]));
        });
        return logOdds;
    }

    /** The log-odds that the pair would have with some of its fields only. */
    double logOdds(long pair, IntPredicate hasField) {
        return extractors.apply(extractor -> extractor.measure(pair, hasField).dot(weightsOfPair.apply(pair)));
    }
}
