package likeness.pairs;

/**
 * Turns a count into a level from 0 (on every profile) to {@link #UNIQUE}. The scale is the logarithm of the number of
 * profiles, so in a larger list a unique value weighs the same and a common one less.
 */
public final class Rarity {
    public static final int UNIQUE = 63;

    /** In a tiny list, two profiles that share a value are still no crowd. */
    private static final int FEWEST_PROFILES = 200;

    private final double scale;
    private final byte[] ofSmallCount = new byte[1024];

    Rarity(int profiles) {
        scale = scale(profiles);
        for (int count = 0; count < ofSmallCount.length; count++) {
            ofSmallCount[count] = (byte) compute(Math.max(count, 1));
        }
    }

    /** How much less likely by chance, in natural logarithms, a unique value is than one on every profile. */
    public static double scale(int profiles) {
        return Math.log(Math.max(profiles, FEWEST_PROFILES));
    }

    int level(int count) {
        return count < ofSmallCount.length ? ofSmallCount[count] : compute(count);
    }

    private int compute(int count) {
        return (int) Math.max(1, Math.round(UNIQUE * (1 - Math.log(count) / scale)));
    }
}
