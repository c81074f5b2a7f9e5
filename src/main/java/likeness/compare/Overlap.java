package likeness.compare;

/** What two bags of weighted words or trigrams have in common. A weight is an {@link Idf} level. */
public final class Overlap {
    int left;
    int right;
    int shared;
    long leftSquares;
    long rightSquares;
    long sharedSquares;

    /** Whether both sides have something. */
    public boolean isComparable() {
        return left > 0 && right > 0;
    }

    public float cosine() {
        return sharedSquares == 0
                ? 0
                : Math.min(1, sharedSquares / (float) Math.sqrt((double) leftSquares * rightSquares));
    }

    /** The overlap coefficient: the share of the lighter side's weight that the heavier side holds too. */
    public float containment() {
        return shared == 0 ? 0 : Math.min(1, (float) shared / Math.min(left, right));
    }

    public int shared() {
        return shared;
    }

    public int unsharedOfLighter() {
        return Math.max(0, Math.min(left, right) - shared);
    }

    public int unsharedOfHeavier() {
        return Math.max(0, Math.max(left, right) - shared);
    }

    void clear() {
        left = 0;
        leftSquares = 0;
        clearRight();
    }

    void clearRight() {
        right = 0;
        shared = 0;
        rightSquares = 0;
        sharedSquares = 0;
    }

    void addLeft(int weight) {
        left += weight;
        leftSquares += weight * (long) weight;
    }

    /** Adds many items to the right side at once, from sums that {@link #summand} packed. */
    void addRight(long all, long inCommon) {
        right += (int) all;
        rightSquares += all >>> Integer.SIZE;
        shared += (int) inCommon;
        sharedSquares += inCommon >>> Integer.SIZE;
    }

    /** A weight in the low 32 bits and its square in the high 32, so that one addition sums both. */
    static long summand(long weight) {
        return ((weight * weight) << Integer.SIZE) | weight;
    }
}
