package likeness.ga;

/** Whether a problem's measure is better low or high. */
public enum Goal {
    LEAST_LOSS,
    MOST_STRENGTH;

    /** A fitness for selection, which is never negative and better when higher: 1 / loss, or the strength. */
    double fitness(double measure) {
        return this == LEAST_LOSS ? 1 / Math.max(measure, Double.MIN_NORMAL * 0x1p64) : Math.max(measure, 0);
    }

    public boolean isBetter(double measure, double other) {
        return this == LEAST_LOSS ? measure < other : measure > other;
    }
}
