package likeness.learn.correction;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.Tuning;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/**
 * Doubt about the prior itself on one list, as a distribution over the weights of a {@link CorrectionSpace}. Most lists
 * need a slight correction and a few are meant in quite another way, so the distribution is a mixture of a narrow and
 * wider normals, and the answers tell which it is. Safe to use from any thread.
 */
public final class Doubt {
    /** The bias, which comes first, may be this many times as large as the other weights. */
    private static final double BIAS = 2;

    /** One in so many of the pool's pairs is enough for a mean. */
    private static final int STRIDE = 16;

    private final CorrectionSpace space;
    private final PairPool pool;
    private final CorrectionSpace.Points points;
    private final double[] centre;
    private final double[][] centred;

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

        centred = Arrays.stream(points.features()).map(this::aroundCentre).toArray(double[][]::new);
    }

    /** Takes the scores that no answer has corrected, whose last stage is a round of context. */
    public static Doubt about(EvidenceScoring scoring, Work work) {
        CorrectionSpace space = new CorrectionSpace(scoring);
        PairPool pool = PairPool.of(scoring);
        return new Doubt(space, pool, space.points(pool.pairs(), work));
    }

    public CorrectionSpace space() {
        return space;
    }

    /** What remains after these answers. Their order makes no difference. */
    public Posterior after(LabelledPairs answers, Work work) {
        long[] pairs = answers.pairs();
        CorrectionSpace.Points answered = space.points(pairs, work);
        List<LogisticPosterior.Observation> observations = IntStream.range(0, pairs.length)
                .mapToObj(i -> new LogisticPosterior.Observation(
                        answered.offsets()[i],
                        aroundCentre(answered.features()[i]),
                        answers.answer(Pair.left(pairs[i]), Pair.right(pairs[i])) == Answer.SAME))
                .toList();
        return new Posterior(work.map(
                "Weighing the answers",
                Tuning.SPREADS.size(),
                part -> LogisticPosterior.fit(observations, centre.length, Tuning.SPREADS.get(part))));
    }

    private double[] aroundCentre(float[] features) {
        double[] point = new double[features.length];
        Arrays.setAll(point, i -> i == 0 ? BIAS : features[i] - centre[i]);
        return point;
    }

    /** The distribution of the correction, given some answers. */
    public final class Posterior {
        // The posterior under each of the spreads, and how likely each is now.
        private final List<LogisticPosterior> parts;
        private final double[] shares = new double[Tuning.SPREADS.size()];
        private final double[] mean = new double[centre.length];

        private Posterior(List<LogisticPosterior> parts) {
            this.parts = parts;
            double best = parts.stream()
                    .mapToDouble(LogisticPosterior::logEvidence)
                    .max()
                    .orElseThrow();
            Arrays.setAll(
                    shares,
                    part -> Tuning.SPREAD_CHANCES.get(part)
                            * Math.exp(parts.get(part).logEvidence() - best));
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
            return weights(1);
        }

        /** This share of it, from 0 to 1. */
        public CorrectionSpace.Weights weights(double share) {
            double[] weights = Arrays.stream(mean).map(weight -> share * weight).toArray();
            weights[0] = BIAS * weights[0] - Cholesky.dot(weights, centre, weights.length);
            return space.weights(weights);
        }

        /** From 0 to about 1: the spread of the doubtful pairs' log-odds, against what it was before any answer. */
        public double remaining() {
            double now = 0;
            double before = 0;
            for (int part = 0; part < parts.size(); part++) {
                for (int i = 0; i < centred.length; i += STRIDE) {
                    double[] point = parts.get(part).precision().forward(centred[i]);
                    now += shares[part] * Cholesky.dot(point, point, mean.length);
                    before += Tuning.SPREAD_CHANCES.get(part)
                            * Tuning.SPREADS.get(part)
                            * Tuning.SPREADS.get(part)
                            * Cholesky.dot(centred[i], centred[i], mean.length);
                }
            }
            return Math.sqrt(now / (before + Double.MIN_NORMAL));
        }

        /** The pool's {@link Pair}s, those whose answer would change most first. */
        public long[] mostTellingFirst(Work work) {
            double[] logOdds = new double[centred.length];
            Arrays.setAll(logOdds, i -> points.offsets()[i] + Cholesky.dot(centred[i], mean, mean.length));
            // The middle spread allows more doubt than is likely: only a question can show that a sure prior is wrong.
            double[] worth = new ExpectedChange(
                            centred, logOdds, pool.counts(), parts.get(1).precision(), work)
                    .ofEach(work);
            return Arrays.stream(ScoredPairs.highestFirst(worth))
                    .mapToLong(i -> pool.pairs()[i])
                    .toArray();
        }
    }
}
