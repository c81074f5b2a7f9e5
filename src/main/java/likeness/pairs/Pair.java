package likeness.pairs;

/**
 * Two profiles as one {@code long}, the lower number in the high 32 bits, so that pairs sort and hash without objects.
 */
public final class Pair {
    private Pair() {}

    public static long of(int a, int b) {
        return (long) Math.min(a, b) << Integer.SIZE | Math.max(a, b);
    }

    public static int left(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    public static int right(long pair) {
        return (int) pair;
    }

    /** How many pairs a group of this size holds. */
    public static long countAmong(long size) {
        return size * (size - 1) / 2;
    }
}
