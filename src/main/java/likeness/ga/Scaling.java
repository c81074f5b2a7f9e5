package likeness.ga;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Turns fitness into shares of the wheel. Without scaling, a loss floor makes all chromosomes nearly equally fit. */
public enum Scaling {
    NONE,
    /** Grefenstette's scaling window (1986), one generation wide: fitness is counted from that of the least fit. */
    WINDOW,
    /** Goldberg's linear scaling (1989): the mean stays and the fittest gets twice that, or as much as leaves none below 0. */
    LINEAR,
    /** Sigma truncation (Forrest, in Goldberg 1989): fitness is counted from two standard deviations below the mean. */
    SIGMA;

    /** Shares that are never negative. Only their ratios mean anything. */
    double[] apply(double[] fitness) {
        if (this == NONE) {
            return fitness;
        }
        // A loss of 0 has a fitness whose square overflows.
        double most = Math.max(Arrays.stream(fitness).max().orElseThrow(), Double.MIN_NORMAL);
        double[] relative = Arrays.stream(fitness).map(each -> each / most).toArray();
        double zero = zeroOf(relative);
        return Arrays.stream(relative).map(each -> Math.max(0, each - zero)).toArray();
    }

    /** Each scaling is a shift: this is the fitness that gets no share. */
    private double zeroOf(double[] fitness) {
        DoubleSummaryStatistics all = Arrays.stream(fitness).summaryStatistics();
        double mean = all.getAverage();
        return switch (this) {
            case NONE -> 0;
            case WINDOW -> all.getMin();
            case LINEAR -> Math.min(all.getMin(), 2 * mean - all.getMax());
            case SIGMA ->
                mean
                        - 2
                                * Math.sqrt(Arrays.stream(fitness)
                                                .map(each -> (each - mean) * (each - mean))
                                                .sum()
                                        / fitness.length);
        };
    }
}
