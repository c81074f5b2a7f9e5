package likeness.lab.statistics;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/** Holm's step-down correction, which holds the chance of any false finding in a family of tests to the level. */
public final class Holm {
    private Holm() {}

    /**
     * The corrected p-values, in the order given.
     *
     * @param family how many tests there are; those not given count as having a p-value of 1
     */
    public static double[] correct(double[] p, long family) {
        int[] order = IntStream.range(0, p.length).toArray();
        IntArrays.mergeSort(order, (a, b) -> Double.compare(p[a], p[b]));
        double[] corrected = new double[p.length];
        double highest = 0;
        for (int step = 0; step < order.length; step++) {
            highest = Math.max(highest, Math.min(1, (family - step) * p[order[step]]));
            corrected[order[step]] = highest;
        }
        return corrected;
    }
}
