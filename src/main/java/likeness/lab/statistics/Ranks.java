package likeness.lab.statistics;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Ranks and differences that take no notice of rounding, by which 0.3 - 0.2 is not 0.2 - 0.1. */
final class Ranks {
    /** One AUC or loss, summed in two orders, agrees to about this share of its size. */
    private static final double ROUNDING = 1e-10;

    private Ranks() {}

    /** How far apart two results of arithmetic on these values may be, and still be equal. */
    static double tolerance(double[]... samples) {
        return ROUNDING
                * Arrays.stream(samples)
                        .flatMapToDouble(Arrays::stream)
                        .map(Math::abs)
                        .max()
                        .orElse(0);
    }

    /** The first sample less the second, with 0 where they differ by rounding alone. */
    static double[] differences(double[] first, double[] second) {
        double tolerance = tolerance(first, second);
        return IntStream.range(0, first.length)
                .mapToDouble(i -> first[i] - second[i])
                .map(difference -> Math.abs(difference) <= tolerance ? 0 : difference)
                .toArray();
    }

    /** Ranks from 1 for the lowest. Values within the tolerance tie, and share the mean of their ranks. */
    static double[] of(double[] values, double tolerance) {
        int[] order = IntStream.range(0, values.length).toArray();
        IntArrays.mergeSort(order, (a, b) -> Double.compare(values[a], values[b]));
        double[] ranks = new double[values.length];
        int from = 0;
        while (from < order.length) {
            int to = from + 1;
            while (to < order.length && values[order[to]] - values[order[to - 1]] <= tolerance) {
                to++;
            }
            for (int i = from; i < to; i++) {
                ranks[order[i]] = (from + 1 + to) / 2.0;
            }
            from = to;
        }
        return ranks;
    }
}
