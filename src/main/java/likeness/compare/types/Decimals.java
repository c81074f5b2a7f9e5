package likeness.compare.types;

import likeness.text.FoldedWords;
import likeness.text.Signs;

/** Signed decimal numbers among {@link Words}. */
final class Decimals {
    private Decimals() {}

    /** Whether the word is digits, with at most a point and signs such as a minus or a currency. */
    static boolean isDecimal(Words words, int word) {
        for (int i = words.start(word); i < words.end(word); i++) {
            char c = words.chars()[i];
            if (!FoldedWords.isDigit(c) && c != '.' && !Signs.isSign(c)) {
                return false;
            }
        }
        return words.hasDigit(word);
    }

    /** Adds the number that a word holds, without the zeros that say nothing. */
    static void add(Words written, int word, Words standard) {
        char[] chars = written.chars();
        int start = written.start(word);
        int end = written.end(word);
        standard.begin(' ');
        while (start < end - 1 && Signs.isSign(chars[start]) && chars[start] != Signs.LEADING_POINT) {
            standard.append(chars[start++]);
        }
        while (start < end - 1 && chars[start] == '0' && FoldedWords.isDigit(chars[start + 1])) {
            start++;
        }
        int point = start;
        while (point < end && chars[point] != '.' && chars[point] != Signs.LEADING_POINT) {
            point++;
        }
        while (end > point && (chars[end - 1] == '0' || end - 1 == point)) {
            end--;
        }
        if (point == start) {
            standard.append('0');
        }
        for (int i = start; i < end; i++) {
            standard.append(i == point ? '.' : chars[i]);
        }
    }

    /** The value of a word that {@link #isDecimal}. */
    static double value(Words words, int word) {
        double digits = 0;
        double divisor = 0;
        double sign = 1;
        for (int i = words.start(word); i < words.end(word); i++) {
            char c = words.chars()[i];
            if (FoldedWords.isDigit(c)) {
                digits = 10 * digits + (c - '0');
                divisor *= 10;
            } else if (c == '.') {
                divisor = 1;
            } else if (c == Signs.MINUS) {
                sign = -1;
            }
        }
        return sign * digits / Math.max(divisor, 1);
    }
}
