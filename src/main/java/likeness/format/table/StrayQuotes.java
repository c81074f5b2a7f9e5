package likeness.format.table;

import java.util.Arrays;

/**
 * Notices a quoted cell that is really the text between two unrelated quotes, such as ditto marks or inches.
 *
 * @param width of the table, in cells
 */
record StrayQuotes(char separator, int width) {
    /** How sure it is that a cell has swallowed others. */
    enum Verdict {
        NONE,
        LIKELY,
        CERTAIN
    }

    Verdict of(int column, char[] chars, int offset, int length) {
        if (width < 2 || !holdsLineBreak(chars, offset, length)) {
            return Verdict.NONE;
        }
        String cell = new String(chars, offset, length);
        int[] separators = Arrays.stream(cell.split("\\r\\n?|\\n", -1))
                .mapToInt(line -> (int) line.chars().filter(c -> c == separator).count())
                .toArray();
        if (separators[0] != width - 1 - column) {
            return Verdict.NONE;
        }
        int last = separators.length - 1;
        boolean opensAlone = cell.charAt(0) == separator || (isLineBreak(cell.charAt(0)) && column == width - 1);
        boolean closesAlone =
                cell.charAt(length - 1) == separator || (isLineBreak(cell.charAt(length - 1)) && column == 0);
        if (opensAlone && closesAlone && Arrays.stream(separators).sum() >= width - 1) {
            return Verdict.CERTAIN;
        }
        // Without the quotes, each whole line would be a row of the right width.
        boolean areRows = (last > 1 || separators[last] == column)
                && Arrays.stream(separators, 1, last).allMatch(count -> count == width - 1);
        return areRows && Arrays.stream(separators).sum() > 1 ? Verdict.LIKELY : Verdict.NONE;
    }

    private static boolean holdsLineBreak(char[] chars, int offset, int length) {
        for (int at = offset; at < offset + length; at++) {
            if (isLineBreak(chars[at])) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
