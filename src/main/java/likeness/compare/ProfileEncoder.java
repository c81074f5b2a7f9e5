package likeness.compare;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;

/**
 * Packs profiles for comparing. A value is three numbers (hash; field and marks; length and word count) followed by a
 * hash for each word, and in a second array its text followed by a byte of marks for each word.
 */
final class ProfileEncoder {
    /** The words of a profile, and the characters of a value, past which nothing is compared but equality. */
    static final int MOST_WORDS = 1024;

    private static final int LONGEST_TEXT = 2000;
    private static final int LONGEST_NUMBER = 9;
    private static final int AHEAD = 64;

    private final FieldValueCursor facts;
    private final WordTable seen = new WordTable();
    private FoldedWords[] values = new FoldedWords[0];
    private long[] order = new long[0];
    private int[] ints = new int[0];
    private byte[] bytes = new byte[0];
    private int intCount;
    private int byteCount;
    private int wordsInProfile;

    ProfileEncoder(Dataset dataset) {
        facts = new FieldValueCursor(dataset);
    }

    EncodedProfiles.Block pack(int from, int to) {
        int[] starts = new int[2 * (to - from) + 1];
        intCount = 0;
        byteCount = 0;
        for (int profile = from; profile < to; profile++) {
            if (profile % AHEAD == 0) {
                facts.readAhead(profile, Math.min(to, profile + AHEAD));
            }
            starts[2 * (profile - from) + 1] = byteCount;
            packProfile(profile);
            starts[2 * (profile - from) + 2] = intCount;
        }
        return new EncodedProfiles.Block(starts, Arrays.copyOf(ints, intCount), Arrays.copyOf(bytes, byteCount));
    }

    private void packProfile(int profile) {
        int count = 0;
        for (facts.moveTo(profile); facts.next(); ) {
            if (count == values.length) {
                values = Arrays.copyOf(values, count + 1 + count / 2);
                order = Arrays.copyOf(order, values.length);
                for (int i = count; i < values.length; i++) {
                    values[i] = new FoldedWords();
                }
            }
            facts.foldInto(values[count]);
            order[count] = (long) facts.field() << Integer.SIZE | count;
            count++;
        }
        Arrays.sort(order, 0, count);
        seen.clear();
        wordsInProfile = 0;
        for (int i = 0; i < count; i++) {
            packValue((int) (order[i] >>> Integer.SIZE), values[(int) order[i]]);
        }
    }

    private void packValue(int field, FoldedWords value) {
        char[] chars = value.chars();
        int end = Math.min(value.length(), LONGEST_TEXT);
        ints = IntArrays.grow(ints, intCount + ValueCursor.HEADER + end + 1);
        bytes = ByteArrays.grow(bytes, byteCount + 2 * end + 1);
        int header = intCount;
        int textStart = byteCount;
        boolean isNumber = end <= LONGEST_NUMBER;
        for (int i = 0; i < end; i++) {
            char c = chars[i];
            isNumber &= FoldedWords.isDigit(c) || c == '.';
            if (!FoldedWords.isSeparator(c)) {
                bytes[byteCount++] = (byte) (c < 0x80 ? c : 0x80 | (c + (c >> 7)));
            }
        }
        int length = byteCount - textStart;
        if (length > 0) {
            intCount += ValueCursor.HEADER;
            packWords(chars, end, 1L << field);
            ints[header] = (int) value.hash();
            ints[header + 1] = field << Byte.SIZE | (isNumber ? ValueCursor.NUMBER : 0);
            ints[header + 2] = length << Short.SIZE | (intCount - header - ValueCursor.HEADER);
        }
    }

    /** Words that only punctuation parts also count as one, so that {@code TCX-905} meets {@code tcx905}. */
    private void packWords(char[] chars, int end, long fieldBit) {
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
            packWord(word, wordHasDigit, fieldBit);
            joinedHasDigit |= wordHasDigit;
            parts++;
            word = 0;
            wordHasDigit = false;
            if (c == ' ') {
                if (parts > 1) {
                    packWord(joined, joinedHasDigit, fieldBit);
                }
                joined = 0;
                joinedHasDigit = false;
                parts = 0;
            }
        }
    }

    private void packWord(long rawHash, boolean hasDigit, long fieldBit) {
        if (wordsInProfile == MOST_WORDS) {
            return;
        }
        int hash = (int) HashCommon.murmurHash3(rawHash);
        long fields = seen.add(hash, fieldBit);
        if ((fields & fieldBit) == 0) {
            wordsInProfile++;
            ints[intCount++] = hash;
            bytes[byteCount++] = (byte) ((hasDigit ? ValueCursor.DIGIT : 0) | (fields != 0 ? ValueCursor.REPEATED : 0));
        }
    }
}
