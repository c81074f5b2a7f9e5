package likeness.lab.statistics;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** Nemenyi's test of all pairs of mean ranks, for at least two samples that were ranked in each of some blocks. */
public record Nemenyi(int samples, int blocks) {
    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);
    private static final double STEP = 0.05;
    private static final int STEPS_EACH_WAY = 180;
    private static final int HALVINGS = 45;

    /** The chance that, with no true difference, some two mean ranks lie at least this far apart. */
    public double p(double gap) {
        double range = Math.abs(gap) / Math.sqrt(samples * (samples + 1.0) / (12.0 * blocks));
        // The range of normal values is within a bound if one of them is the highest, and the rest are near enough.
        double within = 0;
        for (int step = -STEPS_EACH_WAY; step <= STEPS_EACH_WAY; step++) {
            double highest = step * STEP;
            within += STEP
                    * samples
                    * NORMAL.density(highest)
                    * Math.pow(NORMAL.probability(highest - range, highest), samples - 1.0);
        }
        return Math.max(0, 1 - within);
    }

    /** The gap between two mean ranks whose p-value is the level. */
    public double criticalDifference(double level) {
        double low = 0;
        double high = 4.0 * samples;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (p(middle) > level) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
