package likeness.history;

import it.unimi.dsi.fastutil.HashCommon;
import likeness.text.FoldedWords;
import likeness.text.Folding;

/**
 * A value as it is remembered, in one {@code long}: 16 bits of hash for its column, 16 for its words, and an odd sketch
 * of its pairs of letters. Each pair flips one of 32 bits, so a slip of the pen changes few of them. Projects save
 * marks, so none of this may change.
 */
final class Mark {
    private static final int COLUMN_SHIFT = 48;
    /** A wrong letter, or two that changed places, replaces two pairs. */
    private static final int BITS_OF_A_SLIP = 4;

    private static final int BITS_OF_A_WORD = 6;

    private Mark() {}

    static int columnTag(String name) {
        return HashCommon.murmurHash3(Folding.nameKey(name).hashCode()) & 0xFFFF;
    }

    /** The order of the words makes no difference. */
    static long of(int columnTag, FoldedWords words) {
        int sketch = 0;
        long allWords = 0;
        long word = 0;
        char before = ' ';
        for (int i = 0; i <= words.length(); i++) {
            char letter = i == words.length() || FoldedWords.isSeparator(words.chars()[i]) ? ' ' : words.chars()[i];
            sketch ^= 1 << HashCommon.murmurHash3(Math.min(before, letter) << 16 | Math.max(before, letter));
            if (letter == ' ') {
                allWords += HashCommon.murmurHash3(word);
                word = 0;
            } else {
                word = FoldedWords.extendHash(word, letter);
            }
            before = letter;
        }
        return (long) columnTag << COLUMN_SHIFT | (allWords & 0xFFFF) << 32 | Integer.toUnsignedLong(sketch);
    }

    /** The mark of two values of one column written in one cell, as an export writes them. */
    static long joined(long a, long b) {
        long words = ((a >>> 32) + (b >>> 32)) & 0xFFFF;
        return (long) column(a) << COLUMN_SHIFT | words << 32 | Integer.toUnsignedLong((int) (a ^ b));
    }

    static int column(long mark) {
        return (int) (mark >>> COLUMN_SHIFT);
    }

    /** The same for the same value, in whichever column. */
    static long value(long mark) {
        return mark & ((1L << COLUMN_SHIFT) - 1);
    }

    /** Whether a slip can turn one value into the other. Long text is allowed a little more, such as a short word. */
    static boolean areNear(long a, long b, boolean isLongText) {
        return Integer.bitCount((int) (a ^ b)) <= (isLongText ? BITS_OF_A_WORD : BITS_OF_A_SLIP)
                && Integer.bitCount((int) (a & b)) >= 2;
    }
}
