package likeness.lab.statistics;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/** An estimate with its 95% confidence interval. Both ends are NaN if the values are too few to give one. */
public record ConfidenceInterval(double estimate, double low, double high) {
    /** The chance of missing the truth on one side. */
    static final double TAIL = 0.025;

    /** The median between two order statistics, which assumes no distribution and takes infinite values. */
    public static ConfidenceInterval ofMedian(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int outside = BinomialDistribution.of(sorted.length, 0.5).inverseCumulativeProbability(TAIL) - 1;
        double median = Quartiles.of(sorted).median();
        return outside < 0
                ? new ConfidenceInterval(median, Double.NaN, Double.NaN)
                : new ConfidenceInterval(median, sorted[outside], sorted[sorted.length - 1 - outside]);
    }

    public boolean hasEnds() {
        return !Double.isNaN(low);
    }

    /** The same, with no end outside the values that the figure can take. */
    public ConfidenceInterval within(double least, double most) {
        return new ConfidenceInterval(estimate, Math.max(least, low), Math.min(most, high));
    }
}
