package likeness.compare.types;

import likeness.text.FoldedWords;

/** Signed decimal numbers among {@link Words}. */
final class Decimals {
    private Decimals() {}

    /** Whether the word is digits, with a point or a sign at most. */
    static boolean isDecimal(Words words, int word) {
        int start = words.start(word) + (words.first(word) == Words.MINUS ? 1 : 0);
        for (int i = start; i < words.end(word); i++) {
            if (!FoldedWords.isDigit(words.chars()[i]) && words.chars()[i] != '.') {
                return false;
            }
        }
        return true;
    }

    /** Whether a written word has a minus before it, and not a hyphen that joins it to another. */
    static boolean isNegative(Words written, int word) {
        return written.follows(word, '-') && (!written.isJoined(word) || written.follows(word, ','));
    }

    /** Adds the number that stands between two places of the characters, without zeros that say nothing. */
    static void add(boolean isNegative, char[] chars, int from, int to, Words standard) {
        int start = from;
        int end = to;
        while (start < end - 1 && chars[start] == '0' && chars[start + 1] != '.') {
            start++;
        }
        int point = start;
        while (point < end && chars[point] != '.') {
            point++;
        }
        while (end > point && (chars[end - 1] == '0' || chars[end - 1] == '.')) {
            end--;
        }
        standard.begin(' ');
        if (isNegative && (end - start > 1 || chars[start] != '0')) {
            standard.append(Words.MINUS);
        }
        standard.append(chars, start, end);
    }

    /** The value of a word that {@link #isDecimal}. */
    static double value(Words words, int word) {
        double digits = 0;
        double divisor = 0;
        for (int i = words.start(word); i < words.end(word); i++) {
            char c = words.chars()[i];
            divisor = c == '.' ? 1 : 10 * divisor;
            digits = FoldedWords.isDigit(c) ? 10 * digits + (c - '0') : digits;
        }
        return (words.first(word) == Words.MINUS ? -digits : digits) / Math.max(divisor, 1);
    }
}
