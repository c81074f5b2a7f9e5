package likeness.score.evidence;

/** How often each field agrees among weighted pairs: what Fellegi and Sunter call its m or u probabilities. */
final class AgreementRates {
    /** The likeness of a field that one side lacks. */
    static final float ABSENT = -1;

    private static final float UNLIKE = 0.25f;

    /** Imagined pairs that agree half way, so that a few real ones give no extreme rate. */
    private static final double PSEUDO_COUNT = 1.5;

    private final double[] present;
    private final double[] equal;
    private final double[] alike;
    private final double[] unlike;
    private final double[] seen;

    AgreementRates(int members) {
        present = new double[members];
        equal = new double[members];
        alike = new double[members];
        unlike = new double[members];
        seen = new double[members];
    }

    /** Takes a likeness from 0 to 1, which is 1 for equal values, or {@link #ABSENT}. */
    void add(int member, float likeness, double weight) {
        seen[member] += weight;
        if (likeness != ABSENT) {
            present[member] += weight;
            equal[member] += likeness >= 1 ? weight : 0;
            alike[member] += likeness * weight;
            unlike[member] += likeness < UNLIKE ? weight : 0;
        }
    }

    /** Fills five descriptors of each member, from this one on. */
    void describe(float[][] descriptors, Descriptor first) {
        for (int member = 0; member < descriptors.length; member++) {
            first.set(descriptors[member], 0, Descriptor.trust(present[member]));
            first.set(descriptors[member], 1, centred(present[member], seen[member]));
            first.set(descriptors[member], 2, centred(equal[member], present[member]));
            first.set(descriptors[member], 3, centred(alike[member], present[member]));
            first.set(descriptors[member], 4, centred(unlike[member], present[member]));
        }
    }

    /** The log-odds of the share, scaled. Rates near 0 and 1 differ far more in their effect than in their size. */
    private static double centred(double part, double whole) {
        double floor = PSEUDO_COUNT + whole / 100;
        return Math.log((part + floor) / (whole - part + floor)) / 3;
    }
}
