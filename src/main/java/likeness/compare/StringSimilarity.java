package likeness.compare;

/**
 * How alike two values are spelt, over their first 64 characters. Both measures are bit-parallel: one pass over the
 * second value, with the first held as a bit mask for each character. One instance serves one thread.
 */
public final class StringSimilarity {
    private static final int WINKLER_PREFIX = 4;
    private static final float WINKLER_WEIGHT = 0.1f;

    private final long[] places = new long[256];
    private int edits;
    private float editSimilarity;
    private float jaroWinkler;
    private boolean isPrefix;

    public void compare(ValueCursor first, ValueCursor second) {
        // Jaro's greedy matching depends on the order, which must not depend on which profile came first.
        boolean inOrder = first.hash() <= second.hash();
        ValueCursor a = inOrder ? first : second;
        ValueCursor b = inOrder ? second : first;
        compare(
                a.text(),
                a.start(),
                Math.min(a.length(), Long.SIZE),
                b.text(),
                b.start(),
                Math.min(b.length(), Long.SIZE));
    }

    void compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
        for (int i = 0; i < aLength; i++) {
            places[a[aStart + i] & 0xFF] |= 1L << i;
        }
        int prefix = 0;
        while (prefix < Math.min(aLength, bLength) && a[aStart + prefix] == b[bStart + prefix]) {
            prefix++;
        }
        isPrefix = prefix == Math.min(aLength, bLength);
        edits = distance(aLength, b, bStart, bLength);
        editSimilarity = 1 - (float) edits / Math.max(aLength, bLength);
        float jaro = jaro(aLength, b, bStart, bLength);
        jaroWinkler = jaro + Math.min(prefix, WINKLER_PREFIX) * WINKLER_WEIGHT * (1 - jaro);
        for (int i = 0; i < aLength; i++) {
            places[a[aStart + i] & 0xFF] = 0;
        }
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    public int edits() {
        return edits;
    }

    public float editSimilarity() {
        return editSimilarity;
    }

    public float jaroWinkler() {
        return jaroWinkler;
    }

    /** Whether one value starts with the other, as a name does with its initial. */
    public boolean isPrefix() {
        return isPrefix;
    }

    /** Myers' algorithm, with Hyyrö's extension to swaps. */
    private int distance(int aLength, byte[] b, int bStart, int bLength) {
        long rises = -1;
        long falls = 0;
        long diagonal = 0;
        long previous = 0;
        for (int j = 0; j < bLength; j++) {
            long equal = places[b[bStart + j] & 0xFF];
            long swapped = ((~diagonal & equal) << 1) & previous;
            diagonal = (((equal & rises) + rises) ^ rises) | equal | falls | swapped;
            long up = (falls | ~(diagonal | rises)) << 1 | 1;
            long down = (diagonal & rises) << 1;
            rises = down | ~(diagonal | up);
            falls = diagonal & up;
            previous = equal;
        }
        long used = -1L >>> (Long.SIZE - aLength);
        return bLength + Long.bitCount(rises & used) - Long.bitCount(falls & used);
    }

    private float jaro(int aLength, byte[] b, int bStart, int bLength) {
        int reach = Math.max(Math.max(aLength, bLength) / 2 - 1, 0);
        long window = (1L << (reach + 1)) - 1;
        long takenInA = 0;
        long takenInB = 0;
        for (int j = 0; j < bLength; j++) {
            long free = places[b[bStart + j] & 0xFF] & window & ~takenInA;
            takenInA |= free & -free;
            takenInB |= ((free | -free) >>> 63) << j;
            window = window << 1 | (j < reach ? 1 : 0);
        }
        float matches = Long.bitCount(takenInA);
        int outOfOrder = 0;
        for (; takenInB != 0; takenInB &= takenInB - 1, takenInA &= takenInA - 1) {
            long there = places[b[bStart + Long.numberOfTrailingZeros(takenInB)] & 0xFF];
            outOfOrder += 1 - Long.bitCount(there & takenInA & -takenInA);
        }
        return matches == 0 ? 0 : (matches / aLength + matches / bLength + 1 - (outOfOrder >> 1) / matches) / 3;
    }
}
