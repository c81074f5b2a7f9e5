package likeness.format.workbook;

/**
 * Cells that are shown as one. The value lies in the first.
 *
 * @param column the leftmost, from 0
 */
public record MergedRange(int column, int firstLine, int lastLine) {
    /** From a reference such as {@code C2:D4}. */
    static MergedRange of(String reference) {
        String[] corners = reference.split(":", -1);
        return new MergedRange(columnOf(corners[0]), lineOf(corners[0]), lineOf(corners[corners.length - 1]));
    }

    /** Of a reference such as {@code AB12}, from 0. */
    static int columnOf(String cell) {
        int column = 0;
        for (int at = 0; at < Math.min(4, cell.length()) && Character.isLetter(cell.charAt(at)); at++) {
            column = 26 * column + Character.toUpperCase(cell.charAt(at)) - 'A' + 1;
        }
        return column - 1;
    }

    private static int lineOf(String cell) {
        return Integer.parseInt(cell.replaceAll("\\D", ""));
    }
}
