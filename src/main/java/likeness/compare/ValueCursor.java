package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.util.function.IntPredicate;

/**
 * Walks the values of one prepared profile, which stand in the order of their fields. It alone reads the packed layout
 * that {@link ProfileEncoder} writes. One cursor serves one thread.
 */
public final class ValueCursor {
    static final int HEADER = 3;
    static final int RARITY = 0x3F;
    static final int NUMBER = 0x40;
    static final int PLACEHOLDER = 0x80;
    static final int DIGIT = 0x40;
    static final int REPEATED = 0x80;

    private int[] ints = new int[0];
    private byte[] bytes = new byte[0];
    private int at;
    private int end;
    private int textStart;

    /** Moves to the profile's first value. */
    public void moveTo(EncodedProfiles profiles, int profile) {
        moveTo(profiles.blockOf(profile), profile % EncodedProfiles.BLOCK_ROWS);
    }

    void moveTo(EncodedProfiles.Block block, int row) {
        ints = block.ints();
        bytes = block.bytes();
        at = block.starts()[2 * row];
        textStart = block.starts()[2 * row + 1];
        end = block.starts()[2 * row + 2];
    }

    public void moveTo(ValueCursor other) {
        // Storing a reference costs the collector's barrier, and most moves stay in one block.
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
                keptBytes.write(bytes, value.textStart, value.length() + value.words());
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

    public boolean isAt(int field) {
        return field() == field;
    }

    public void next() {
        textStart += length() + words();
        at += HEADER + words();
    }

    public void skipField() {
        for (int field = field(); hasValue() && isAt(field); ) {
            next();
        }
    }

    /** The value's field or, past the last value, a number above every field. */
    public int field() {
        return at < end ? ints[at + 1] >>> Byte.SIZE : Integer.MAX_VALUE;
    }

    /** A hash of the words run together, whatever the field. */
    public int hash() {
        return ints[at];
    }

    /** How rare the value is under its field, as a {@link Idf} level. */
    public int rarity() {
        return ints[at + 1] & RARITY;
    }

    public boolean isNumber() {
        return (ints[at + 1] & NUMBER) != 0;
    }

    /** The value, if it {@link #isNumber()}. */
    public float number() {
        float digits = 0;
        float divisor = 0;
        for (int i = textStart; i < textStart + length(); i++) {
            divisor = bytes[i] == '.' ? 1 : 10 * divisor;
            digits = bytes[i] == '.' ? digits : 10 * digits + (bytes[i] - '0');
        }
        return digits / Math.max(divisor, 1);
    }

    /** Whether the value is far too common for its field to say anything, as 1900-01-01 is among birth dates. */
    public boolean isPlaceholder() {
        return (ints[at + 1] & PLACEHOLDER) != 0;
    }

    /** Holds the words run together, a byte for each character, from {@link #start()}. Read only. */
    public byte[] text() {
        return bytes;
    }

    public int start() {
        return textStart;
    }

    public int length() {
        return ints[at + 2] >>> Short.SIZE;
    }

    /** How many words the value has that no earlier value of its field has. */
    public int words() {
        return ints[at + 2] & 0xFFFF;
    }

    public int wordHash(int word) {
        return ints[at + HEADER + word];
    }

    public int wordRarity(int word) {
        return wordMarks(word) & RARITY;
    }

    public boolean hasDigit(int word) {
        return (wordMarks(word) & DIGIT) != 0;
    }

    /** Whether the word also stands under an earlier field of the profile. */
    public boolean isRepeated(int word) {
        return (wordMarks(word) & REPEATED) != 0;
    }

    /** A hash of the field and the value together. */
    int fieldValueHash() {
        return hash() + (field() + 1) * 0x9E3779B9;
    }

    void mark(int rarityAndFlags) {
        ints[at + 1] |= rarityAndFlags;
    }

    void markWord(int word, int rarity) {
        bytes[textStart + length() + word] |= (byte) rarity;
    }

    private int wordMarks(int word) {
        return bytes[textStart + length() + word];
    }
}
