package likeness.compare;

import likeness.pairs.Pair;

/**
 * Compares two profiles roughly, in a small part of the time that a {@link PairComparer} takes. Each field that both have
 * gets a level of agreement, as in Fellegi and Sunter's model. One comparer serves one thread.
 */
public final class QuickComparer {
    /** How the first values of a field agree. */
    public enum Level {
        DIFFERENT,
        /** They start alike, as a name and its initial do. */
        SAME_START,
        /** The same but for a short stretch. */
        NEAR,
        EQUAL_AND_COMMON,
        EQUAL,
        EQUAL_AND_RARE
    }

    public static final int LEVELS = Level.values().length;

    private static final int COMMON = Idf.UNIQUE * 5 / 10;
    private static final int RARE = Idf.UNIQUE * 8 / 10;

    private final EncodedProfiles profiles;
    private final ValueCursor left = new ValueCursor();
    private final ValueCursor right = new ValueCursor();

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private int readAhead;

    public QuickComparer(EncodedProfiles profiles) {
        this.profiles = profiles;
    }

    /**
     * Compares one of a list of {@link Pair}s that is walked in order.
     *
     * @param found gets {@code field * LEVELS + level} for each field that both have
     * @return how many those are
     */
    public int compare(long[] pairs, int index, int[] found) {
        readAhead += profiles.prefetch(pairs, index);
        left.moveTo(profiles, Pair.left(pairs[index]));
        right.moveTo(profiles, Pair.right(pairs[index]));
        int count = 0;
        while (left.hasValue() && right.hasValue()) {
            int order = left.field() - right.field();
            if (order == 0 && !left.isPlaceholder() && !right.isPlaceholder()) {
                found[count++] = left.field() * LEVELS + level().ordinal();
            }
            if (order <= 0) {
                left.skipField();
            }
            if (order >= 0) {
                right.skipField();
            }
        }
        return count;
    }

    private Level level() {
        if (left.hash() == right.hash()) {
            return left.idf() < COMMON
                    ? Level.EQUAL_AND_COMMON
                    : left.idf() < RARE ? Level.EQUAL : Level.EQUAL_AND_RARE;
        }
        byte[] a = left.text();
        byte[] b = right.text();
        int shorter = Math.min(left.textBytes(), right.textBytes());
        int start = 0;
        while (start < shorter && a[left.start() + start] == b[right.start() + start]) {
            start++;
        }
        int endOfA = left.start() + left.textBytes() - 1;
        int endOfB = right.start() + right.textBytes() - 1;
        int end = 0;
        while (start + end < shorter && a[endOfA - end] == b[endOfB - end]) {
            end++;
        }
        int longer = Math.max(left.textBytes(), right.textBytes());
        return longer - start - end <= 2 && longer > 3
                ? Level.NEAR
                : start == shorter || start > 3 ? Level.SAME_START : Level.DIFFERENT;
    }
}
