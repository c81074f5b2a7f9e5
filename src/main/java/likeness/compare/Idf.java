package likeness.compare;

/**
 * Inverse document frequency (IDF): turns a count into a level from 0 (on every profile) to {@link #UNIQUE}. The scale
 * is the logarithm of the number of profiles, so in a larger list a unique value weighs the same and a common one less.
 */
public final class Idf {
    public static final int UNIQUE = 63;

    /** A smaller list counts as this long, so that a value on two of its profiles is still rare. */
    private static final int FEWEST_PROFILES = 200;

    /** Counts are looked up by the high bits of their floating-point form: 32 steps for each doubling. */
    private static final int DROPPED_BITS = 18;

    private static final int STEP_OF_ONE = Float.floatToRawIntBits(1) >> DROPPED_BITS;

    private final byte[] levelOfStep = new byte[stepOf(Integer.MAX_VALUE) + 1];

    public Idf(int profiles) {
        double scale = scale(profiles);
        for (int step = 0; step < levelOfStep.length; step++) {
            float count = Float.intBitsToFloat((step + STEP_OF_ONE) << DROPPED_BITS);
            levelOfStep[step] = (byte) Math.max(1, Math.round(UNIQUE * (1 - Math.log(count) / scale)));
        }
    }

    /** How much less likely by chance, in natural logarithms, a unique value is than one on every profile. */
    public static double scale(int profiles) {
        return Math.log(Math.max(profiles, FEWEST_PROFILES));
    }

    public int level(int count) {
        return levelOfStep[stepOf(Math.max(count, 1))];
    }

    private static int stepOf(int count) {
        return (Float.floatToRawIntBits((float) count) >> DROPPED_BITS) - STEP_OF_ONE;
    }
}
