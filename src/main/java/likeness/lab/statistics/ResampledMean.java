package likeness.lab.statistics;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The mean of a figure over splits of one data set, for Nadeau and Bengio's corrected resampled t-test. The splits
 * overlap, so more of them do not shrink the error to nothing: the variance of the mean is (1 / n + overlap) s².
 */
public record ResampledMean(double mean, double standardError, int count) {
    /**
     * Takes at least one value.
     *
     * @param overlap the size of a held-back part over that of a training part; 0 gives Student's t for independent values
     */
    public static ResampledMean of(double[] values, double overlap) {
        int count = values.length;
        double mean = Arrays.stream(values).average().orElseThrow();
        double variance = Arrays.stream(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / (count - 1);
        return new ResampledMean(mean, Math.sqrt((1.0 / count + overlap) * variance), count);
    }

    /** Of the first sample less the second. */
    public static ResampledMean ofDifferences(double[] first, double[] second, double overlap) {
        return of(Ranks.differences(first, second), overlap);
    }

    /** Two-sided, against a true mean of 0. */
    public double p() {
        if (count < 2 || mean == 0) {
            return 1;
        }
        // Values that are all equal have no spread to judge by, and show no more than their signs do.
        return standardError <= Ranks.tolerance(new double[] {mean})
                ? SignedRanks.leastP(count)
                : 2 * TDistribution.of(count - 1.0).survivalProbability(Math.abs(mean) / standardError);
    }

    public ConfidenceInterval interval() {
        double reach = count < 2
                ? Double.NaN
                : standardError * TDistribution.of(count - 1.0).inverseSurvivalProbability(ConfidenceInterval.TAIL);
        return new ConfidenceInterval(mean, mean - reach, mean + reach);
    }
}
