package likeness.compare.types;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.chars.CharArrays;
import java.util.Arrays;
import likeness.text.FoldedWords;
import likeness.text.Syllables;
import likeness.text.WordList;

/**
 * A reusable buffer for one value as a list of folded words. Their characters lie run together, and each word has a
 * <em>gap</em> before it: a space, a hyphen where the two words belong together, or a mark that the type cares about.
 */
public final class Words {
    /** The most words that are compared for findings, so that a set of them is a {@code long}. */
    public static final int MOST_COMPARED = Long.SIZE;

    private static final int LONGEST_NUMBER = 18;
    private static final int DIGIT = 1;
    private static final int OTHER = 2;

    private char[] chars = new char[64];
    private int[] starts = new int[17];
    private long[] keys = new long[16];
    private char[] gaps = new char[16];
    private int[] marks = new int[16];
    private byte[] classes = new byte[16];
    private int count;

    public int count() {
        return count;
    }

    /** The characters of all the words. Read only. */
    public char[] chars() {
        return chars;
    }

    /** Where the word starts in {@link #chars()}; for {@link #count()}, where the last one ends. */
    public int start(int word) {
        return starts[word];
    }

    public int end(int word) {
        return starts[word + 1];
    }

    /** Whether only punctuation within one written word parts this word from the one before, as in TCX-905. */
    boolean isJoined(int word) {
        return word > 0 && (gaps[word] == '-' || gaps[word] == '@' || gaps[word] == '/');
    }

    /** The same as {@link FoldedWords#hash()} gives for these words. */
    public long hash() {
        return HashCommon.murmurHash3(key(0, count));
    }

    int length(int word) {
        return end(word) - start(word);
    }

    char first(int word) {
        return chars[start(word)];
    }

    public char gap(int word) {
        return gaps[word];
    }

    /** Whether the punctuation before the word holds this mark. */
    boolean follows(int word, char mark) {
        return (marks[word] & FoldedWords.mark(mark)) != 0;
    }

    /** The word's {@link WordList#key}. */
    long key(int word) {
        return keys[word];
    }

    long key(int from, int to) {
        return to == from + 1 ? keys[from] : WordList.key(chars, start(from), start(to));
    }

    boolean is(int word, String text) {
        return length(word) == text.length() && endsWith(word, text);
    }

    boolean endsWith(int word, String text) {
        boolean agrees = length(word) >= text.length();
        for (int i = 0; agrees && i < text.length(); i++) {
            agrees = chars[end(word) - text.length() + i] == text.charAt(i);
        }
        return agrees;
    }

    boolean hasDigit(int word) {
        return (classes[word] & DIGIT) != 0;
    }

    boolean isDigits(int word) {
        return classes[word] == DIGIT;
    }

    boolean isUnspaced(int word) {
        return Syllables.isUnspaced(first(word));
    }

    /** How many digits the word starts with. */
    int leadingDigits(int word) {
        int at = start(word);
        while (at < end(word) && FoldedWords.isDigit(chars[at])) {
            at++;
        }
        return at - start(word);
    }

    /** The number that the word starts with. */
    long number(int word) {
        long number = 0;
        int digits = Math.min(leadingDigits(word), LONGEST_NUMBER);
        for (int i = 0; i < digits; i++) {
            number = 10 * number + (chars[start(word) + i] - '0');
        }
        return number;
    }

    /** Where the word ends without the {@code .0} that a spreadsheet puts after a whole number. */
    int wholeEnd(int word) {
        return endsWith(word, ".0") && leadingDigits(word) == length(word) - 2 ? end(word) - 2 : end(word);
    }

    /** The first word from {@code from} on with this mark before it, or {@link #count()}. */
    int find(char mark, int from) {
        int word = Math.min(from, count);
        while (word < count && !follows(word, mark)) {
            word++;
        }
        return word;
    }

    /** The words from one up to another, as a set. */
    static long set(int from, int to) {
        return from >= to ? 0 : -1L >>> (Long.SIZE - (to - from)) << from;
    }

    long all() {
        return set(0, count);
    }

    public void clear() {
        count = 0;
    }

    /** Starts a word, which must then be given a character at least. */
    public void begin(char gap) {
        if (count == keys.length) {
            starts = Arrays.copyOf(starts, 2 * count + 1);
            keys = Arrays.copyOf(keys, 2 * count);
            gaps = Arrays.copyOf(gaps, 2 * count);
            marks = Arrays.copyOf(marks, 2 * count);
            classes = Arrays.copyOf(classes, 2 * count);
        }
        gaps[count] = count == 0 ? ' ' : gap;
        marks[count] = FoldedWords.mark(gaps[count]);
        keys[count] = 0;
        classes[count] = 0;
        starts[count + 1] = starts[count];
        count++;
    }

    /** Lengthens the last word. */
    public void append(char c) {
        if (starts[count] == chars.length) {
            chars = CharArrays.grow(chars, chars.length + 1);
        }
        chars[starts[count]++] = c;
        keys[count - 1] = FoldedWords.extendHash(keys[count - 1], c);
        classes[count - 1] |= (byte) (FoldedWords.isDigit(c) ? DIGIT : OTHER);
    }

    void append(char[] source, int from, int to) {
        int at = starts[count];
        chars = CharArrays.grow(chars, at + to - from);
        long key = keys[count - 1];
        int seen = classes[count - 1];
        for (int i = from; i < to; i++) {
            char c = source[i];
            chars[at++] = c;
            key = FoldedWords.extendHash(key, c);
            seen |= FoldedWords.isDigit(c) ? DIGIT : OTHER;
        }
        starts[count] = at;
        keys[count - 1] = key;
        classes[count - 1] = (byte) seen;
    }

    void append(String text) {
        for (int i = 0; i < text.length(); i++) {
            append(text.charAt(i));
        }
    }

    void add(char gap, String word) {
        begin(gap);
        append(word);
    }

    void add(char gap, Words source, int word) {
        begin(gap);
        append(source.chars, source.start(word), source.end(word));
    }

    void addAll(Words source, int from, int to) {
        for (int word = from; word < to; word++) {
            add(word == from ? ' ' : source.gap(word), source, word);
        }
    }

    /** Adds the list's standard form of the word with this key, if it is listed. */
    boolean addListed(char gap, WordList list, long key) {
        int line = list.lineOf(key);
        if (line != WordList.ABSENT) {
            add(gap, list.standard(line));
        }
        return line != WordList.ABSENT;
    }

    /** Records the punctuation that was written before the last word. */
    void setMarks(int written) {
        marks[count - 1] = written;
    }

    /** An order with no meaning, but the same every time. */
    boolean precedes(Words other) {
        return Arrays.compare(keys, 0, count, other.keys, 0, other.count) <= 0;
    }

    String text(int word) {
        return text(word, word + 1);
    }

    String text(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int word = from; word < to; word++) {
            if (word > from) {
                text.append(gaps[word]).append(isJoined(word) || gaps[word] == ' ' ? "" : " ");
            }
            text.append(chars, start(word), length(word));
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return text(0, count);
    }
}
