package likeness.pairs;

import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * Sorts scores by radix. The bits of a double that is not negative sort as the double does, so an entry is half of
 * those bits above the score's index. The upper half nearly always decides, and ties, which are many, cost nothing.
 */
final class ScoreOrder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int WORTH_RADIX = 512;
    private static final long UPPER_HALF = -1L << Integer.SIZE;

    private ScoreOrder() {}

    static int[] highestFirst(double[] scores) {
        long[] entries = new long[scores.length];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = (key(scores[i]) & UPPER_HALF) | i;
        }
        entries = sorted(entries);
        int[] order = new int[entries.length];
        int from = 0;
        while (from < order.length) {
            order[from] = (int) entries[from];
            boolean isTie = true;
            int to = from + 1;
            for (; to < order.length && ((entries[to] ^ entries[from]) & UPPER_HALF) == 0; to++) {
                order[to] = (int) entries[to];
                isTie &= scores[order[to]] == scores[order[from]];
            }
            if (!isTie) {
                sortByLowerHalf(order, from, to, scores);
            }
            from = to;
        }
        return order;
    }

    private static void sortByLowerHalf(int[] order, int from, int to, double[] scores) {
        long[] entries = new long[to - from];
        for (int i = from; i < to; i++) {
            entries[i - from] = key(scores[order[i]]) << Integer.SIZE | order[i];
        }
        entries = sorted(entries);
        for (int i = from; i < to; i++) {
            order[i] = (int) entries[i - from];
        }
    }

    /** Lower, as an unsigned number, for a higher score. */
    private static long key(double score) {
        return ~Double.doubleToRawLongBits(score) & Long.MAX_VALUE;
    }

    /** Entries whose indexes go up, in unsigned order. The array given is overwritten. */
    private static long[] sorted(long[] entries) {
        if (entries.length < WORTH_RADIX) {
            LongArrays.unstableSort(entries, Long::compareUnsigned);
            return entries;
        }
        long[] source = entries;
        long[] target = new long[entries.length];
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += DIGIT_BITS) {
            distribute(source, target, shift);
            long[] spare = source;
            source = target;
            target = spare;
        }
        return source;
    }

    /** A stable counting sort by one digit. */
    private static void distribute(long[] source, long[] target, int shift) {
        int[] next = new int[DIGITS + 1];
        for (long entry : source) {
            next[1 + ((int) (entry >>> shift) & (DIGITS - 1))]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            next[digit] += next[digit - 1];
        }
        for (long entry : source) {
            target[next[(int) (entry >>> shift) & (DIGITS - 1)]++] = entry;
        }
    }
}
