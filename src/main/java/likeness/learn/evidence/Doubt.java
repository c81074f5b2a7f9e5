package likeness.learn.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.evidence.EvidenceScoring;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/**
 * Doubt about the prior itself on one list, as a distribution over the weights of a {@link CorrectionSpace}. Most lists
 * need a slight correction and a few are meant in quite another way, so the distribution is a mixture of a narrow and
 * wider normals, and the answers tell which it is. Safe to use from any thread.
 */
public final class Doubt {
    static double p(String name, double usual) {
        return Double.parseDouble(System.getProperty(name, "" + usual));
    }

    private final double[] SPREADS = {p("s0", 0.3), p("s1", 1), p("s2", 2.5)};
    private final double[] SHARES = {p("w0", 0.55), p("w1", 0.3), p("w2", 0.15)};
    private final double BIAS = p("bias", 1.5);
    private final double CONTEXT = p("context", 0.5);
    private final double FIELD = p("field", 1);

    private final CorrectionSpace space;
    private final PairPool pool;
    private final CorrectionSpace.Points points;
    private final double[] centre;
    private final double[] scale;
    private final double[][] standardised;

    private Doubt(CorrectionSpace space, PairPool pool, CorrectionSpace.Points points) {
        this.space = space;
        this.pool = pool;
        this.points = points;
        // Around the typical doubtful pair, a weight changes which pairs match and not how many.
        centre = new double[space.dimensions()];
        for (float[] features : points.features()) {
            for (int i = 1; i < centre.length; i++) {
                centre[i] += features[i] / (double) pool.pairs().length;
            }
        }
        scale = new double[centre.length];
        Arrays.setAll(scale, i -> i == 0 ? BIAS : space.isOfField(i) ? FIELD : CONTEXT);
        standardised = Arrays.stream(points.features()).map(this::standardise).toArray(double[][]::new);
    }

    /** Takes the scores of the prior alone. */
    public static Doubt about(EvidenceScoring unaided, Work work) {
        CorrectionSpace space = new CorrectionSpace(unaided);
        PairPool pool = PairPool.of(unaided);
        return new Doubt(space, pool, space.points(pool.pairs(), work));
    }

    public CorrectionSpace space() {
        return space;
    }

    /** What remains after these answers. Their order makes no difference. */
    public Posterior after(LabelledPairs answers, Work work) {
        CorrectionSpace.Points answered = space.points(answers.pairs(), work);
        List<LaplacePosterior.Observation> observations = IntStream.range(0, answered.pairs().length)
                .mapToObj(i -> new LaplacePosterior.Observation(
                        answered.offsets()[i],
                        standardise(answered.features()[i]),
                        answers.answer(Pair.left(answered.pairs()[i]), Pair.right(answered.pairs()[i])) == Answer.SAME))
                .toList();
        return new Posterior(Arrays.stream(SPREADS)
                .mapToObj(spread -> LaplacePosterior.fit(observations, centre.length, spread))
                .toList());
    }

    private double[] standardise(float[] features) {
        double[] point = new double[features.length];
        Arrays.setAll(point, i -> (features[i] - centre[i]) * scale[i]);
        return point;
    }

    /** The distribution of the correction, given some answers. */
    public final class Posterior {
        private final List<LaplacePosterior> parts;
        private final double[] shares = new double[SPREADS.length];
        private final double[] mean = new double[centre.length];

        private Posterior(List<LaplacePosterior> parts) {
            this.parts = parts;
            double best = parts.stream()
                    .mapToDouble(LaplacePosterior::logEvidence)
                    .max()
                    .orElseThrow();
            Arrays.setAll(
                    shares, part -> SHARES[part] * Math.exp(parts.get(part).logEvidence() - best));
            double total = Arrays.stream(shares).sum();
            for (int part = 0; part < shares.length; part++) {
                shares[part] /= total;
                for (int i = 0; i < mean.length; i++) {
                    mean[i] += shares[part] * parts.get(part).mean()[i];
                }
            }
        }

        /** The expected correction. */
        public CorrectionSpace.Weights weights() {
            double[] weights = new double[mean.length];
            Arrays.setAll(weights, i -> mean[i] * scale[i]);
            weights[0] -= Cholesky.dot(weights, centre, weights.length);
            return space.weights(weights);
        }

        /** The pool's {@link Pair}s, those whose answer would change most first. */
        public long[] mostTellingFirst(Work work) {
            int mode = (int) p("mode", 0);
            LaplacePosterior wide = parts.get((int) p("part", 1));
            int size = standardised.length;
            double[] worth = new double[size];
            double[] logOdds = new double[size];
            double[] variance = new double[size];
            double[][] white = new double[size][];
            work.forRanges("Choosing questions", size, 1024, (from, to) -> {
                for (int i = from; i < to; i++) {
                    white[i] = wide.precision().forward(standardised[i]);
                    variance[i] = Cholesky.dot(white[i], white[i], mean.length);
                    logOdds[i] = points.offsets()[i] + Cholesky.dot(standardised[i], mean, mean.length);
                }
            });
            double[][] mass = new double[mean.length][mean.length];
            double[] density = new double[size];
            for (int i = 0; i < size; i++) {
                double spread = variance[i] + 8 / Math.PI;
                density[i] = Math.exp(-logOdds[i] * logOdds[i] / (2 * spread)) / Math.sqrt(spread);
                if (mode == 2 && i % 2 == 0) {
                    double weight = density[i] * pool.counts()[i];
                    for (int r = 0; r < mean.length; r++) {
                        double f = weight * white[i][r];
                        for (int c = 0; c <= r; c++) {
                            mass[r][c] += f * white[i][c];
                        }
                    }
                }
            }
            for (int i = 0; i < size; i++) {
                double spread = variance[i] + 8 / Math.PI;
                double chance = Logistic.of(logOdds[i] / Math.sqrt(spread * Math.PI / 8));
                // The share of the pair's variance that its answer is expected to remove, over that variance.
                double gain = density[i] * density[i] / (chance * (1 - chance) + p("floor", 0.03));
                if (mode == 0) {
                    worth[i] = Math.sqrt(variance[i]) / (Math.abs(logOdds[i]) + 0.3);
                } else if (mode == 1) {
                    worth[i] = gain * variance[i];
                } else {
                    double sum = 0;
                    for (int r = 0; r < mean.length; r++) {
                        sum += white[i][r] * (2 * Cholesky.dot(mass[r], white[i], r) + mass[r][r] * white[i][r]);
                    }
                    worth[i] = gain * Math.max(0, sum);
                }
            }
            return Arrays.stream(ScoredPairs.highestFirst(worth))
                    .mapToLong(i -> pool.pairs()[i])
                    .toArray();
        }
    }
}
