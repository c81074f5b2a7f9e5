package likeness.learn.correction;

import likeness.pairs.Logistic;
import likeness.score.evidence.Tuning;
import likeness.work.Work;

/**
 * What the answer on each pair is worth: how much variance it is expected to take from the log-odds of the pairs that
 * could fall on either side (MacKay 1992; Cohn et al. 1996). So a typical pair of a large, doubtful kind is asked about
 * before an odd one on the threshold.
 */
final class ExpectedChange {
    /** With this variance added, a normal distribution's integral is nearly the logistic function. */
    private static final double LOGISTIC_VARIANCE = 8 / Math.PI;

    private static final String STAGE = "Choosing questions";
    private static final int PAIRS_PER_TASK = 512;

    /** One in so many pairs stands for those that an answer moves. */
    private static final int STRIDE = 3;

    /** The pairs, in coordinates in which the weights are independent standard normals. */
    private final double[][] whitened;

    /** For each pair: how much its answer narrows its own log-odds, for each unit of their variance. */
    private final double[] information;

    /** The lower triangle of the sum of the doubtful pairs' outer products. */
    private final double[][] atStake;

    /** Takes the pairs' features, expected log-odds and counts, and the inverse covariance of the features' weights. */
    ExpectedChange(double[][] points, double[] logOdds, float[] counts, Cholesky precision, Work work) {
        whitened = new double[points.length][];
        information = new double[points.length];
        double[] density = new double[points.length];
        work.forRanges(STAGE, points.length, PAIRS_PER_TASK, (from, to) -> {
            for (int i = from; i < to; i++) {
                whitened[i] = precision.forward(points[i]);
                double variance = LOGISTIC_VARIANCE + Cholesky.dot(whitened[i], whitened[i], points[i].length);
                double chance = Logistic.of(logOdds[i] / Math.sqrt(variance / LOGISTIC_VARIANCE));
                density[i] = Math.exp(-logOdds[i] * logOdds[i] / (2 * variance)) / Math.sqrt(variance);
                information[i] = density[i] * density[i] / (chance * (1 - chance) + Tuning.SLIP);
            }
        });
        int dimensions = points.length == 0 ? 0 : points[0].length;
        atStake = new double[dimensions][dimensions];
        for (int i = 0; i < points.length; i += STRIDE) {
            addOuterProduct(whitened[i], density[i] * counts[i]);
        }
    }

    double[] ofEach(Work work) {
        double[] worth = new double[whitened.length];
        work.forRanges(STAGE, worth.length, PAIRS_PER_TASK, (from, to) -> {
            for (int i = from; i < to; i++) {
                worth[i] = information[i] * Math.max(0, reach(whitened[i]));
            }
        });
        return worth;
    }

    /** The sum of the point's squared covariances with the pairs at stake. */
    private double reach(double[] point) {
        double sum = 0;
        for (int row = 0; row < point.length; row++) {
            sum += point[row] * (2 * Cholesky.dot(atStake[row], point, row) + atStake[row][row] * point[row]);
        }
        return sum;
    }

    private void addOuterProduct(double[] point, double weight) {
        for (int row = 0; row < point.length; row++) {
            double[] sums = atStake[row];
            double factor = weight * point[row];
            for (int column = 0; column <= row; column++) {
                sums[column] += factor * point[column];
            }
        }
    }
}
