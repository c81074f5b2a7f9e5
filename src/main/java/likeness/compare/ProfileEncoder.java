package likeness.compare;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import likeness.compare.types.Placeholders;
import likeness.compare.types.TypedComparer;
import likeness.compare.types.Words;
import likeness.schema.JoinedName;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;
import likeness.text.Signs;

/** Packs profiles for comparing, in the layout that {@link ValueCursor} describes. One encoder serves one thread. */
final class ProfileEncoder {
    /** The words of a profile past this many are not compared. */
    static final int MOST_WORDS = 1024;

    /** The characters of a value past this many count only towards its hash. */
    static final int LONGEST_TEXT = 2000;

    private static final int LONGEST_NUMBER = 9;
    private static final int WIDEST_CHARACTER = 3;
    private static final int LONGEST_OUTLINED_WORD = 255;
    private static final int AHEAD = 64;

    private final FieldValueCursor cells;
    private final Schema schema;
    private final JoinedName name;
    private final PooledValue pooled;
    private final TypedComparer types = new TypedComparer();
    private final WordTable seen = new WordTable();
    private FoldedWords[] values = new FoldedWords[0];
    private long[] order = new long[0];
    private int[] ints = new int[0];
    private byte[] bytes = new byte[0];
    private int intCount;
    private int byteCount;
    private int wordsInProfile;

    ProfileEncoder(Dataset dataset, Schema schema) {
        this.cells = new FieldValueCursor(dataset);
        this.schema = schema;
        this.name = new JoinedName(schema);
        this.pooled = new PooledValue(schema);
    }

    EncodedProfiles.Block pack(int from, int to) {
        int[] starts = new int[2 * (to - from) + 1];
        intCount = 0;
        byteCount = 0;
        for (int profile = from; profile < to; profile++) {
            if (profile % AHEAD == 0) {
                cells.readAhead(profile, Math.min(to, profile + AHEAD));
            }
            starts[2 * (profile - from) + 1] = byteCount;
            packProfile(profile);
            starts[2 * (profile - from) + 2] = intCount;
        }
        return new EncodedProfiles.Block(starts, Arrays.copyOf(ints, intCount), Arrays.copyOf(bytes, byteCount));
    }

    private void packProfile(int profile) {
        int count = 0;
        name.clear();
        for (cells.moveTo(profile); cells.next(); ) {
            if (TypedComparer.isCompared(schema.type(cells.field())) && !pooled.take(cells)) {
                cells.foldInto(bufferFor(count++, cells.field()));
                name.offer(cells);
            }
        }
        if (name.isNeeded()) {
            bufferFor(count++, name.field()).fold(name.text());
        }
        if (pooled.hasValue()) {
            bufferFor(count++, schema.pool().fields().get(0)).fold(pooled.finish());
        }
        // By field, which is in the high 32 bits, and then as written.
        Arrays.sort(order, 0, count);
        seen.clear();
        wordsInProfile = 0;
        for (int i = 0; i < count; i++) {
            packValue((int) (order[i] >>> Integer.SIZE), values[(int) order[i]]);
        }
    }

    /** Makes room for the profile's value at this index, and notes its field. */
    private FoldedWords bufferFor(int index, int field) {
        if (index == values.length) {
            values = Arrays.copyOf(values, index + 1 + index / 2);
            order = Arrays.copyOf(order, values.length);
            for (int i = index; i < values.length; i++) {
                values[i] = new FoldedWords();
            }
        }
        order[index] = (long) field << Integer.SIZE | index;
        return values[index];
    }

    private void packValue(int field, FoldedWords value) {
        FieldType type = schema.encodedType(field);
        if (value.length() == 0) {
            return;
        }
        if (type == FieldType.PLAIN) {
            int end = Math.min(value.length(), LONGEST_TEXT);
            int flags = isNumber(value.chars(), end) ? ValueCursor.NUMBER : 0;
            packValue(field, flags, value.hash(), value.chars(), end, value.chars(), end);
            return;
        }
        Words standard = types.standardise(type, value);
        CharArrayList terms = types.terms(type, standard);
        int end = Math.min(standard.start(standard.count()), LONGEST_TEXT);
        boolean isOutlined = standard.count() > 1;
        int flags = isOutlined ? ValueCursor.OUTLINED : isNumber(standard.chars(), end) ? ValueCursor.NUMBER : 0;
        packValue(
                field,
                flags | (Placeholders.contains(type, value, standard) ? ValueCursor.PLACEHOLDER : 0),
                standard.hash(),
                standard.chars(),
                end,
                terms.elements(),
                Math.min(terms.size(), LONGEST_TEXT));
        if (isOutlined) {
            packOutline(standard, end);
        }
    }

    private void packValue(int field, int flags, long hash, char[] text, int textEnd, char[] terms, int termsEnd) {
        ints = IntArrays.grow(ints, intCount + ValueCursor.HEADER + termsEnd + 1);
        bytes = ByteArrays.grow(
                bytes, byteCount + WIDEST_CHARACTER * textEnd + ValueCursor.BYTES_PER_WORD * (termsEnd + 1));
        int header = intCount;
        int width = widthOf(text, textEnd);
        int length = packText(text, textEnd, width);
        intCount += ValueCursor.HEADER;
        if (termsEnd > 0) {
            packWords(terms, termsEnd, field);
        }
        ints[header] = (int) hash;
        ints[header + 1] = field << ValueCursor.FIELD_SHIFT | flags;
        ints[header + 2] = ValueCursor.shape(length, width, intCount - header - ValueCursor.HEADER, hash);
    }

    /** The outline stops where the text was cut short, or after a word too long for it. */
    private void packOutline(Words standard, int textEnd) {
        bytes = ByteArrays.grow(bytes, byteCount + 1 + 2 * Words.MOST_COMPARED);
        int countAt = byteCount++;
        int most = Math.min(standard.count(), Words.MOST_COMPARED);
        int word = 0;
        for (int length = 0; word < most && standard.start(word) < textEnd && length <= LONGEST_OUTLINED_WORD; word++) {
            int start = standard.start(word);
            length = Character.codePointCount(standard.chars(), start, Math.min(standard.end(word), textEnd) - start);
            bytes[byteCount++] = (byte) standard.gap(word);
            bytes[byteCount++] = (byte) Math.min(length, LONGEST_OUTLINED_WORD);
        }
        bytes[countAt] = (byte) word;
    }

    /** How many bytes the largest code point needs. */
    private static int widthOf(char[] chars, int end) {
        int width = 1;
        for (int i = 0; i < end; i++) {
            if (plain(chars[i]) > 0xFF) {
                width = Math.max(width, Character.isSurrogate(chars[i]) ? WIDEST_CHARACTER : 2);
            }
        }
        return width;
    }

    /** Writes the words run together, and tells how many characters they have. */
    private int packText(char[] chars, int end, int width) {
        int length = 0;
        for (int i = 0; i < end; i++) {
            if (FoldedWords.isSeparator(chars[i]) || Character.isLowSurrogate(chars[i])) {
                continue;
            }
            int c = plain(Character.codePointAt(chars, i, end));
            for (int shift = Byte.SIZE * (width - 1); shift > 0; shift -= Byte.SIZE) {
                bytes[byteCount++] = (byte) (c >>> shift);
            }
            bytes[byteCount++] = (byte) c;
            length++;
        }
        return length;
    }

    /** With the separators gone, these signs can have their ASCII forms, which keeps numbers at one byte a digit. */
    private static int plain(int c) {
        return c == Signs.MINUS ? '-' : c == Signs.LEADING_POINT ? '.' : c;
    }

    private static boolean isNumber(char[] chars, int end) {
        int length = 0;
        for (int i = 0; i < end; i++) {
            if (FoldedWords.isDigit(chars[i]) || chars[i] == '.') {
                length++;
            } else if (!Signs.isSign(chars[i])) {
                return false;
            }
        }
        return length <= LONGEST_NUMBER;
    }

    /** Words separated by punctuation alone also count as one word, so that {@code TCX-905} meets {@code tcx905}. */
    private void packWords(char[] chars, int end, int field) {
        long word = 0;
        long joined = 0;
        boolean wordHasDigit = false;
        boolean joinedHasDigit = false;
        int parts = 0;
        for (int i = 0; i <= end; i++) {
            char c = i < end ? chars[i] : ' ';
            if (!FoldedWords.isSeparator(c)) {
                word = FoldedWords.extendHash(word, c);
                joined = FoldedWords.extendHash(joined, c);
                wordHasDigit |= FoldedWords.isDigit(c);
                continue;
            }
            packWord(word, wordHasDigit, field);
            joinedHasDigit |= wordHasDigit;
            parts++;
            word = 0;
            wordHasDigit = false;
            if (c == ' ') {
                if (parts > 1) {
                    packWord(joined, joinedHasDigit, field);
                }
                joined = 0;
                joinedHasDigit = false;
                parts = 0;
            }
        }
    }

    private void packWord(long rawHash, boolean hasDigit, int field) {
        if (wordsInProfile == MOST_WORDS) {
            return;
        }
        long hash = HashCommon.murmurHash3(rawHash);
        long word = ValueCursor.longHash((int) hash, ValueCursor.extraBitsOf(hash));
        if (seen.add(word, field)) {
            boolean isRepeated = seen.firstField(word) != field;
            wordsInProfile++;
            ints[intCount++] = (int) hash;
            bytes[byteCount++] = (byte) ((hasDigit ? ValueCursor.DIGIT : 0) | (isRepeated ? ValueCursor.REPEATED : 0));
            bytes[byteCount++] = (byte) ValueCursor.extraBitsOf(hash);
        }
    }
}
