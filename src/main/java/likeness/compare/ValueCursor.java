package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.IntPredicate;
import likeness.compare.types.Words;
import likeness.text.FoldedWords;
import likeness.text.Signs;

/**
 * Walks the values of one encoded profile, which stand in the order of their fields. It alone reads the packed layout
 * that {@link ProfileEncoder} writes. One cursor serves one thread.
 *
 * <p>A value lies in two arrays. Among the ints it has a header of three, and then the hash of each word:
 *
 * <ol>
 *   <li>the value's hash;
 *   <li>its field in the high 23 bits, and its flags and IDF in the low 9;
 *   <li>its {@link #shape}.
 * </ol>
 *
 * <p>Among the bytes it has its text, and then two bytes for each word: its flags and IDF, and 8 more bits of its hash.
 * Every character of a text takes as many bytes as its largest code point needs, so ASCII takes one.
 * A typed value of several words ends with their outline: how many there are, and the gap and the length of each.
 */
public final class ValueCursor {
    static final int HEADER = 3;
    static final int BYTES_PER_WORD = 2;
    static final int IDF = 0x3F;

    // The flags of a value.
    static final int NUMBER = 0x40;
    static final int PLACEHOLDER = 0x80;
    static final int OUTLINED = 0x100;
    static final int FIELD_SHIFT = 9;

    // The flags of a word.
    static final int DIGIT = 0x40;
    static final int REPEATED = 0x80;

    private static final int LENGTH_SHIFT = 21;
    private static final int WIDTH_SHIFT = 19;
    private static final int WORDS_SHIFT = 8;
    private static final int WORDS_MASK = (1 << (WIDTH_SHIFT - WORDS_SHIFT)) - 1;

    private int[] ints = new int[0];
    private byte[] bytes = new byte[0];
    private int at;
    private int end;
    private int textStart;

    /** Packs a value's length (11 bits), bytes per character (2), word count (11) and further hash bits (8). */
    static int shape(int length, int width, int words, long hash) {
        return length << LENGTH_SHIFT | width << WIDTH_SHIFT | words << WORDS_SHIFT | extraBitsOf(hash);
    }

    /** The 8 bits of a 64-bit hash that are kept beside its low 32. */
    static int extraBitsOf(long hash) {
        return (int) (hash >>> Integer.SIZE) & 0xFF;
    }

    /** The 40-bit hash that 32 bits and 8 more make up. */
    static long longHash(int hash, int extraBits) {
        return Integer.toUnsignedLong(hash) << Byte.SIZE | (extraBits & 0xFF);
    }

    /** Moves to the profile's first value. */
    public void moveTo(EncodedProfiles profiles, int profile) {
        moveTo(profiles.blockOf(profile), profile % EncodedProfiles.BLOCK_ROWS);
    }

    public void moveTo(EncodedQuery query) {
        moveTo(query.block(), 0);
    }

    void moveTo(EncodedProfiles.Block block, int row) {
        ints = block.ints();
        bytes = block.bytes();
        at = block.starts()[2 * row];
        textStart = block.starts()[2 * row + 1];
        end = block.starts()[2 * row + 2];
    }

    /** Moves to the first value of a block, to walk the values of all its profiles. */
    void moveToAll(EncodedProfiles.Block block) {
        moveTo(block, 0);
        end = block.starts()[block.starts().length - 1];
    }

    public void moveTo(ValueCursor other) {
        // Storing a reference costs the garbage collector's write barrier, and most moves stay in one block.
        if (ints != other.ints) {
            ints = other.ints;
            bytes = other.bytes;
        }
        at = other.at;
        textStart = other.textStart;
        end = other.end;
    }

    /** A cursor on a copy of the values from here on whose fields pass the test. */
    public ValueCursor only(IntPredicate isKept) {
        IntArrayList keptInts = new IntArrayList();
        ByteArrayOutputStream keptBytes = new ByteArrayOutputStream();
        ValueCursor value = new ValueCursor();
        for (value.moveTo(this); value.hasValue(); value.next()) {
            if (isKept.test(value.field())) {
                keptInts.addElements(keptInts.size(), ints, value.at, HEADER + value.words());
                keptBytes.write(bytes, value.textStart, value.byteCount());
            }
        }
        value.moveTo(
                new EncodedProfiles.Block(
                        new int[] {0, 0, keptInts.size()}, keptInts.elements(), keptBytes.toByteArray()),
                0);
        return value;
    }

    public boolean hasValue() {
        return at < end;
    }

    boolean isAt(int field) {
        return field() == field;
    }

    public void next() {
        textStart += byteCount();
        at += HEADER + words();
    }

    public void skipField() {
        for (int field = field(); hasValue() && isAt(field); ) {
            next();
        }
    }

    /** The value's field or, past the last value, a number above every field. */
    public int field() {
        return at < end ? ints[at + 1] >>> FIELD_SHIFT : Integer.MAX_VALUE;
    }

    /** A hash of the words run together, whatever the field. Unequal values may share it: see {@link #isEqualTo}. */
    public int hash() {
        return ints[at];
    }

    /** Whether the two values have the same text. Of a text that was cut short, the rest counts by its 40-bit hash. */
    public boolean isEqualTo(ValueCursor other) {
        return hash() == other.hash()
                && extraBits() == other.extraBits()
                && width() == other.width()
                && Arrays.equals(
                        bytes,
                        textStart,
                        textStart + textBytes(),
                        other.bytes,
                        other.textStart,
                        other.textStart + other.textBytes());
    }

    /** How rare the value is under its field, as an {@link Idf} level. */
    public int idf() {
        return ints[at + 1] & IDF;
    }

    public boolean isNumber() {
        return (ints[at + 1] & NUMBER) != 0;
    }

    /** The value, if it {@link #isNumber()}. Of its signs, only a minus counts. */
    public float number() {
        float digits = 0;
        float divisor = 0;
        float sign = 1;
        for (int i = 0; i < length(); i++) {
            int c = codePointAt(i);
            if (FoldedWords.isDigit(c)) {
                digits = 10 * digits + (c - '0');
                divisor *= 10;
            } else if (c == '.') {
                divisor = 1;
            } else if (c == '-') {
                sign = -1;
            }
        }
        return sign * digits / Math.max(divisor, 1);
    }

    /** Whether the value is far too common for its field to say anything, as 1900-01-01 is among birth dates. */
    public boolean isPlaceholder() {
        return (ints[at + 1] & PLACEHOLDER) != 0;
    }

    /** How many characters the words have when they are run together. */
    public int length() {
        return ints[at + 2] >>> LENGTH_SHIFT;
    }

    /** A character of the words run together. */
    public int codePointAt(int index) {
        int width = width();
        int codePoint = 0;
        for (int i = 0; i < width; i++) {
            codePoint = codePoint << Byte.SIZE | (bytes[textStart + index * width + i] & 0xFF);
        }
        return codePoint;
    }

    /** Puts a typed value's standard form into the buffer. */
    void readInto(Words words) {
        words.clear();
        int outline = wordStart(words());
        int count = isOutlined() ? bytes[outline] : 1;
        int index = 0;
        for (int word = 0; word < count; word++) {
            words.begin(isOutlined() ? (char) bytes[outline + 1 + 2 * word] : ' ');
            int wordEnd = isOutlined() ? index + (bytes[outline + 2 + 2 * word] & 0xFF) : length();
            for (; index < wordEnd; index++) {
                int c = isOneBytePerCharacter() ? bytes[textStart + index] & 0xFF : codePointAt(index);
                if (Character.isBmpCodePoint(c)) {
                    words.append(c == '-' ? Signs.MINUS : (char) c);
                } else {
                    words.append(Character.highSurrogate(c));
                    words.append(Character.lowSurrogate(c));
                }
            }
        }
    }

    /** Whether the characters can be read straight from {@link #text()}. */
    boolean isOneBytePerCharacter() {
        return width() == 1;
    }

    /** Holds the value's text from {@link #start()}. Read only. */
    byte[] text() {
        return bytes;
    }

    int start() {
        return textStart;
    }

    /** How many words the value has that no earlier value of its field has. */
    public int words() {
        return ints[at + 2] >>> WORDS_SHIFT & WORDS_MASK;
    }

    public int wordHash(int word) {
        return ints[at + HEADER + word];
    }

    public int wordIdf(int word) {
        return wordMarks(word) & IDF;
    }

    public boolean hasDigit(int word) {
        return (wordMarks(word) & DIGIT) != 0;
    }

    /** Whether the word also stands under an earlier field of the profile. */
    public boolean isRepeated(int word) {
        return (wordMarks(word) & REPEATED) != 0;
    }

    /** A 40-bit hash of the word, which tells it from millions of others. */
    long longWordHash(int word) {
        return longHash(wordHash(word), bytes[wordStart(word) + 1]);
    }

    /** A 40-bit hash of the field and the value together. */
    long fieldValueHash() {
        return longHash(hash() + (field() + 1) * 0x9E3779B9, extraBits());
    }

    void mark(int idfAndFlags) {
        ints[at + 1] |= idfAndFlags;
    }

    void markWord(int word, int idf) {
        bytes[wordStart(word)] |= (byte) idf;
    }

    private int width() {
        return ints[at + 2] >>> WIDTH_SHIFT & 3;
    }

    private int extraBits() {
        return ints[at + 2] & 0xFF;
    }

    int textBytes() {
        return length() * width();
    }

    private boolean isOutlined() {
        return (ints[at + 1] & OUTLINED) != 0;
    }

    private int byteCount() {
        int count = textBytes() + BYTES_PER_WORD * words();
        return isOutlined() ? count + 1 + 2 * bytes[textStart + count] : count;
    }

    private int wordStart(int word) {
        return textStart + textBytes() + BYTES_PER_WORD * word;
    }

    private int wordMarks(int word) {
        return bytes[wordStart(word)];
    }
}
