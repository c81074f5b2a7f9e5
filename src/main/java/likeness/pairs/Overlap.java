package likeness.pairs;

/** What two bags of weighted words or trigrams have in common. A weight is a {@link Rarity} level. */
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

    /** The share of the lighter side that the heavier holds too. */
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

    /** Takes 1 if the left side has the item too, else 0. */
    void addRight(int weight, int isShared) {
        right += weight;
        rightSquares += weight * (long) weight;
        shared += weight * isShared;
        sharedSquares += weight * (long) weight * isShared;
    }
}
