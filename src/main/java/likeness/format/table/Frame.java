package likeness.format.table;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import likeness.text.Blanks;

/**
 * Where the table starts among a file's rows, and what its columns are called.
 *
 * @param header the cells of the first row, if they are names
 */
record Frame(int firstLine, Optional<List<String>> header, int width) {
    private static final int MOST_TITLE_ROWS = 30;

    /** Numbers, dates, phone numbers, e-mail and web addresses: what nobody calls a column. */
    private static final Pattern VALUE = Pattern.compile("[-+(]*\\d[-+\\d\\s.,:/()T]*|[^\\s@]+@\\S+|\\w+://\\S+");

    private static final Pattern DIGITS = Pattern.compile("\\d+");

    static Frame of(List<Row> head, Layout layout) {
        List<Row> rows =
                head.stream().filter(row -> row.line() >= layout.firstLine()).toList();
        if (rows.isEmpty()) {
            return new Frame(Math.max(1, layout.firstLine()), Optional.empty(), 0);
        }
        rows = rows.subList(layout.firstLine() > 0 ? 0 : titleRows(rows), rows.size());
        Row first = rows.get(0);
        boolean named = layout.header() == Layout.Header.AUTO
                ? isHeader(first, rows.subList(1, rows.size()))
                : layout.header() == Layout.Header.PRESENT;
        return named
                ? new Frame(
                        first.line(), Optional.of(first.cells()), first.cells().size())
                : new Frame(
                        first.line(),
                        Optional.empty(),
                        rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0));
    }

    /** Titles and comments fill few cells, whereas a header fills at least as many as a usual row. */
    private static int titleRows(List<Row> rows) {
        int[] filled = rows.stream().mapToInt(Row::filled).sorted().toArray();
        int usual = filled[filled.length * 2 / 3];
        int lastTitle = -1;
        for (int i = 0; i < Math.min(MOST_TITLE_ROWS, rows.size() - 1); i++) {
            Row row = rows.get(i);
            Row next = rows.get(i + 1);
            boolean isComment = row.cell(0).startsWith("#")
                    && row.cells().size() < next.cells().size();
            boolean isSetApart = next.line() > row.line() + 1 && row.filled() < Math.min(usual, next.filled());
            if (!isComment && !isSetApart && row.filled() >= Math.min(usual, Math.max(2, usual * 2 / 3 + 1))) {
                // Sparse rows of data are no title: only a header can stand under a title of several cells.
                boolean plainTitles = rows.subList(0, i).stream()
                        .allMatch(title -> title.filled() == 1
                                && !VALUE.matcher(title.cell(0)).matches());
                return plainTitles || isHeader(row, rows.subList(i + 1, rows.size())) ? i : 0;
            }
            lastTitle = row.filled() < next.filled() ? i : lastTitle;
        }
        return rows.size() <= MOST_TITLE_ROWS && lastTitle == rows.size() - 2 ? lastTitle + 1 : 0;
    }

    /** A row is a header unless some cell of it is like the values below, and none is clearly unlike them. */
    private static boolean isHeader(Row row, List<Row> below) {
        int alike = 0;
        int repeated = 0;
        for (int column = 0; column < row.cells().size(); column++) {
            String cell = row.cell(column);
            int at = column;
            List<String> values = below.stream()
                    .map(other -> other.cell(at))
                    .filter(value -> !Blanks.isBlank(value) && value.length() < 200)
                    .toList();
            if (Blanks.isBlank(cell) || cell.length() >= 200) {
                continue;
            }
            String shape = shape(cell);
            long sameShape =
                    values.stream().filter(value -> shape(value).equals(shape)).count();
            long typed = values.stream()
                    .filter(value -> VALUE.matcher(value).matches())
                    .count();
            if (VALUE.matcher(cell).matches() || (!shape.equals(cell) && sameShape > 0)) {
                alike++;
            } else if (typed > 0.9 * values.size() || cell.equalsIgnoreCase("id")) {
                return true;
            } else if (sameShape > 0) {
                repeated++;
            }
        }
        boolean headerRepeats = below.stream().anyMatch(other -> other.cells().equals(row.cells()));
        return alike == 0 && (headerRepeats || 2 * repeated <= row.filled());
    }

    private static String shape(String value) {
        return DIGITS.matcher(value).replaceAll("#");
    }
}
