package likeness.compare;

/**
 * The edit distance and Jaro-Winkler similarity of two values, over their first 64 characters. Both are bit-parallel:
 * one pass over the second value, with the first held as a bit mask for each character. One instance serves one thread.
 */
public final class StringSimilarity {
    private static final int WINKLER_PREFIX = 4;
    private static final float WINKLER_WEIGHT = 0.1f;

    /** For each character, a bit for each place at which the first value has it. */
    private final long[] places = new long[256];

    private final int[] alphabet = new int[Long.SIZE];
    private final byte[] recodedA = new byte[Long.SIZE];
    private final byte[] recodedB = new byte[Long.SIZE];
    private int edits;
    private float editSimilarity;
    private float jaroWinkler;
    private boolean isPrefix;

    public void compare(ValueCursor first, ValueCursor second) {
        // Jaro's greedy matching depends on the order, which must not depend on which profile came first.
        boolean inOrder = first.hash() <= second.hash();
        ValueCursor a = inOrder ? first : second;
        ValueCursor b = inOrder ? second : first;
        int aLength = Math.min(a.length(), Long.SIZE);
        int bLength = Math.min(b.length(), Long.SIZE);
        if (a.isOneBytePerCharacter() && b.isOneBytePerCharacter()) {
            compare(a.text(), a.start(), aLength, b.text(), b.start(), bLength);
            return;
        }
        for (int i = 0; i < aLength; i++) {
            alphabet[i] = a.codePointAt(i);
            recodedA[i] = recode(alphabet[i], i);
        }
        for (int i = 0; i < bLength; i++) {
            recodedB[i] = recode(b.codePointAt(i), aLength);
        }
        compare(recodedA, 0, aLength, recodedB, 0, bLength);
    }

    /**
     * A byte for a character of any script: where the first value first has it or, if nowhere, the limit. That loses
     * nothing, since the measures only ask whether a character of one value equals a character of the other.
     */
    private byte recode(int codePoint, int limit) {
        int place = 0;
        while (place < limit && alphabet[place] != codePoint) {
            place++;
        }
        return (byte) place;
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

    /** The optimal string alignment distance: insertions, deletions, replacements and swaps of neighbours. */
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

    /** Myers' bit-vector algorithm (1999), with Hyyrö's extension to swaps (2003). */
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
