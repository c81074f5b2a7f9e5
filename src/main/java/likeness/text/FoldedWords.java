package likeness.text;

import it.unimi.dsi.fastutil.HashCommon;
import java.nio.charset.StandardCharsets;

/**
 * A reusable buffer for one value with its punctuation folded too: lower-case words, separated by a space or, where
 * only punctuation stood between them, by a hyphen. The point of a decimal number stays, and so do {@link Signs}.
 */
public final class FoldedWords {
    private char[] chars = new char[64];
    private int[] marks = new int[64];
    private int pendingMarks;
    private int length;
    private char separator;

    /** Folds UTF-8 text, replacing what the buffer held. */
    public void fold(byte[] bytes, int offset, int count) {
        start(count);
        int at = offset;
        while (at < offset + count) {
            int c = bytes[at];
            if (isAsciiLetterOrDigit(c)) {
                add((char) (c | 0x20), true);
                at++;
            } else if (c >= 0
                    && !Signs.mayBeSign(
                            at > offset ? bytes[at - 1] : 0, c, at + 1 < offset + count ? bytes[at + 1] : 0)) {
                add((char) c, false);
                at++;
            } else if (c < 0 && TwoByteLetters.folded(bytes, at) != TwoByteLetters.NONE) {
                add(TwoByteLetters.folded(bytes, at), true);
                at += 2;
            } else {
                fold(new String(bytes, offset, count, StandardCharsets.UTF_8));
                return;
            }
        }
        settlePoints();
    }

    public void fold(String text) {
        String folded = Folding.fold(text);
        start(folded.length());
        for (int i = 0; i < folded.length(); i++) {
            char c = folded.charAt(i);
            int type = Character.getType(c);
            boolean isMark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
            int codePoint = Character.isLowSurrogate(c) && i > 0 ? folded.codePointAt(i - 1) : folded.codePointAt(i);
            if (isMark || Character.isLetterOrDigit(codePoint)) {
                add(Character.isDigit(c) ? Character.forDigit(Character.digit(c, 10), 10) : c, true);
            } else {
                char sign = Signs.at(folded, i);
                add(sign == Signs.NONE ? c : sign, sign != Signs.NONE);
            }
        }
        settlePoints();
    }

    /** The buffer, valid up to {@link #length()} and until the next fold. */
    public char[] chars() {
        return chars;
    }

    public int length() {
        return length;
    }

    /** The punctuation that stood before the word that starts at this place, as a set of {@link #mark}s. */
    public int marksBefore(int place) {
        return marks[place];
    }

    /** A bit of its own for each punctuation mark from {@code !} to {@code @}, and none for the rest. */
    public static int mark(char c) {
        char plain = c == '\u2212' ? '-' : c == '\u3001' ? ',' : c;
        return plain >= '!' && plain <= '@' ? 1 << (plain - '!') : 0;
    }

    /** A hash of the words run together, so that {@code AB-12} and {@code ab12} agree. */
    public long hash() {
        long hash = 0;
        for (int i = 0; i < length; i++) {
            if (!isSeparator(chars[i])) {
                hash = extendHash(hash, chars[i]);
            }
        }
        return HashCommon.murmurHash3(hash);
    }

    /** The words run together. Two values are equal when these are. */
    public String joined() {
        StringBuilder joined = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            if (!isSeparator(chars[i])) {
                joined.append(chars[i]);
            }
        }
        return joined.toString();
    }

    /** Like {@link #hash()}, but blind to signs. Saved files hold sums of these, so it must never change. */
    public long fingerprint() {
        long hash = 0;
        for (int i = 0; i < length; i++) {
            if (!isSeparator(chars[i]) && !Signs.isSign(chars[i])) {
                hash = extendHash(hash, chars[i]);
            }
        }
        return HashCommon.murmurHash3(hash);
    }

    /** The {@link #fingerprint()} of UTF-8 text. Most texts need no folding for that, which halves the time. */
    public long fingerprint(byte[] bytes, int offset, int count) {
        long hash = 0;
        for (int i = offset; i < offset + count; i++) {
            int c = bytes[i];
            if (isAsciiLetterOrDigit(c)) {
                hash = extendHash(hash, (char) (c | 0x20));
            } else if (c < 0 || (c == '.' && i + 1 < offset + count && bytes[i + 1] <= '9')) {
                fold(bytes, offset, count);
                return fingerprint();
            }
        }
        return HashCommon.murmurHash3(hash);
    }

    /** One step of the running hash of a text, which starts from 0. */
    public static long extendHash(long hash, char next) {
        return Long.rotateLeft(hash + next, 23) * 0x9E3779B97F4A7C15L;
    }

    public static boolean isSeparator(char c) {
        return c == ' ' || c == '-';
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Setting bit 5 of such a character gives its lower case, and leaves a digit as it is. */
    static boolean isAsciiLetterOrDigit(int c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || isDigit(c);
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    private void start(int capacity) {
        if (chars.length < capacity) {
            chars = new char[2 * capacity];
            marks = new int[2 * capacity];
        }
        pendingMarks = 0;
        length = 0;
        separator = 0;
    }

    private void add(char c, boolean inWord) {
        if (inWord) {
            if (separator != 0 && length > 0) {
                chars[length++] = separator == '.' && !(isDigit(c) && isDigit(chars[length - 2])) ? '-' : separator;
            }
            separator = 0;
            marks[length] = pendingMarks;
            pendingMarks = 0;
            chars[length++] = c;
            return;
        }
        pendingMarks |= mark(c);
        if (c <= ' ' || separator == ' ') {
            separator = ' ';
        } else if (c != '\'' && c != '\u2019') {
            separator = c == '.' && separator == 0 ? '.' : '-';
        }
    }

    /** Several points in one run of text are a phone number's or a date's, not a decimal point. */
    private void settlePoints() {
        int previous = -1;
        for (int i = 0; i < length; i++) {
            if (chars[i] == ' ') {
                previous = -1;
            } else if (chars[i] == '.') {
                if (previous >= 0) {
                    chars[previous] = '-';
                    chars[i] = '-';
                }
                previous = i;
            }
        }
    }
}
