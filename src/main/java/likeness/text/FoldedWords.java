package likeness.text;

import it.unimi.dsi.fastutil.HashCommon;
import java.nio.charset.StandardCharsets;

/**
 * A reusable buffer for one value with its punctuation folded too: lower-case words, separated by a space or, where
 * punctuation alone parted them, by a hyphen. The point of a decimal number stays.
 */
public final class FoldedWords {
    private char[] chars = new char[64];
    private int length;
    private char separator;

    /** Folds UTF-8 text, replacing what the buffer held. */
    public void fold(byte[] bytes, int offset, int count) {
        start(count);
        int at = offset;
        while (at < offset + count) {
            int c = bytes[at];
            if (c >= 0) {
                int lower = c | 0x20;
                add((char) (lower >= 'a' && lower <= 'z' ? lower : c), (lower >= 'a' && lower <= 'z') || isDigit(c));
                at++;
            } else if (TwoByteLetters.folded(bytes, at) != TwoByteLetters.NONE) {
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
            add(
                    Character.isDigit(c) ? Character.forDigit(Character.digit(c, 10), 10) : c,
                    isMark || Character.isLetterOrDigit(codePoint));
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

    /** The {@link #hash()} of UTF-8 text. Most texts need no folding into the buffer for that, which halves the time. */
    public long hash(byte[] bytes, int offset, int count) {
        long hash = 0;
        for (int i = offset; i < offset + count; i++) {
            int c = bytes[i];
            int lower = c | 0x20;
            if (lower >= 'a' && lower <= 'z') {
                hash = extendHash(hash, (char) lower);
            } else if (isDigit(c)) {
                hash = extendHash(hash, (char) c);
            } else if (c < 0 || (c == '.' && i + 1 < offset + count && bytes[i + 1] <= '9')) {
                fold(bytes, offset, count);
                return hash();
            }
        }
        return HashCommon.murmurHash3(hash);
    }

    public static long extendHash(long hash, char next) {
        return Long.rotateLeft(hash + next, 23) * 0x9E3779B97F4A7C15L;
    }

    public static boolean isSeparator(char c) {
        return c == ' ' || c == '-';
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    private void start(int capacity) {
        if (chars.length < capacity) {
            chars = new char[2 * capacity];
        }
        length = 0;
        separator = 0;
    }

    private void add(char c, boolean inWord) {
        if (inWord) {
            if (separator != 0 && length > 0) {
                chars[length++] = separator == '.' && !(isDigit(c) && isDigit(chars[length - 2])) ? '-' : separator;
            }
            separator = 0;
            chars[length++] = c;
        } else if (c <= ' ' || separator == ' ') {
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
