package likeness.lab.statistics;

import org.apache.commons.statistics.descriptive.Quantile;

/** A sample's five-number summary, interpolated as R and NumPy do by default. Values may be infinitely high. */
public record Quartiles(double min, double lower, double median, double upper, double max) {
    private static final Quantile METHOD =
            Quantile.withDefaults().with(Quantile.EstimationMethod.HF7).withCopy(true);

    public static Quartiles of(double[] values) {
        double[] found = METHOD.evaluate(values, 0, 0.25, 0.5, 0.75, 1);
        return new Quartiles(found[0], found[1], found[2], found[3], found[4]);
    }
}
