package likeness.format.table;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import likeness.format.file.Limits;
import likeness.store.CellCursor;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;

/** Packs the rows of a text file or a sheet into a table, and keeps count of those that it leaves out. */
final class RowPacker {

    private static final int MOST_FOOTER_ROWS = 5;
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(grand )?(totals?|sum|summe|gesamt):?|\\(?[\\d,.]+ (rows?|records?)( \\w+| in set .*)?\\)?\\.?");

    private static final Pattern RULED_LINE = Pattern.compile("(?=.*(---|===))[-=+:| ]+");

    /** A single dash is a missing value. */
    private static final Pattern RULED_CELL = Pattern.compile("[-=+:| ]{2,}");

    private final String name;
    private final Frame frame;
    private final boolean widens;
    private final List<String> header;
    private final TableBuilder rows = new TableBuilder();
    private final Map<Report.Reason, Report.Skipped> skipped = new EnumMap<>(Report.Reason.class);

    private final int headerCells;
    private int usedColumns;
    private int line;
    private int filled;
    private int likeHeader;
    private int decorations;
    private int rowsBeforeLastGap;
    private boolean afterGap;

    /** With {@code widens}, a cell past the header starts a new column, as in a sheet; without, it is an error. */
    RowPacker(String name, Frame frame, boolean widens) {
        this.name = name;
        this.frame = frame;
        this.widens = widens;
        this.header =
                frame.header().orElse(List.of()).stream().map(String::strip).toList();
        this.headerCells = (int) header.stream().filter(cell -> !cell.isEmpty()).count();
    }

    int line() {
        return line;
    }

    void begin(long startLine) {
        line = (int) Math.min(startLine, Integer.MAX_VALUE);
        filled = 0;
        likeHeader = 0;
        decorations = 0;
    }

    void cell(int column, char[] chars, int offset, int length) {
        if (length > Limits.VALUE_LENGTH) {
            throw Limits.tooLong(Wording.place(name, line));
        }
        if (column >= Limits.COLUMNS && length > 0) {
            throw Limits.tooManyColumns(Wording.place(name, line));
        }
        if (length == 0 || (chars[offset] <= ' ' && new String(chars, offset, length).isBlank())) {
            return;
        }
        if (line >= frame.firstLine()) {
            if (column >= frame.width() && !widens) {
                throw new InputException(Wording.place(name, line) + " has more cells than the table's "
                        + Wording.count(frame.width(), "column") + ", from "
                        + Wording.quote(new String(chars, offset, length))
                        + " on. A value that holds the separator needs quotes around it.");
            }
            if (likeHeader == filled && column < header.size() && isHeaderCell(column, chars, offset, length)) {
                likeHeader++;
            }
            if (decorations == filled && isDecoration(column, chars, offset, length)) {
                decorations++;
            }
            usedColumns = Math.max(usedColumns, column + 1);
            rows.add(column, chars, offset, length);
        }
        filled++;
    }

    /** Notes empty rows that a sheet leaves out. */
    void gap() {
        afterGap = true;
    }

    void end() {
        if (filled == 0) {
            afterGap = true;
            skip(Report.Reason.EMPTY, line);
        } else if (line < frame.firstLine()) {
            skip(Report.Reason.TITLE, line);
        } else if (line == frame.firstLine() && frame.header().isPresent()) {
            rows.dropRow();
        } else if (likeHeader == filled && filled == headerCells && filled > 1) {
            rows.dropRow();
            skip(Report.Reason.REPEATED_HEADER, line);
        } else if (decorations == filled && frame.width() > 1) {
            rows.dropRow();
            skip(Report.Reason.DECORATION, line);
        } else if (rows.size() == Limits.ROWS) {
            throw Limits.tooManyRows(name);
        } else {
            rowsBeforeLastGap = afterGap ? rows.size() : rowsBeforeLastGap;
            afterGap = false;
            rows.endRow(line);
        }
    }

    ReadTable finish(String form, Layout layout, List<String> sheets) {
        List<String> columns = new ArrayList<>();
        for (int column = 0; column < usedColumns; column++) {
            boolean isNamed = column < header.size() && !header.get(column).isEmpty();
            columns.add(isNamed ? header.get(column) : ReadTable.unnamedColumn(column));
        }
        Table table = withoutFooter(rows.build(name, columns));
        Layout found = layout.withFirstLine(frame.firstLine())
                .withHeader(frame.header().isPresent() ? Layout.Header.PRESENT : Layout.Header.MISSING);
        return new ReadTable(table, new Report(form, found, sheets, List.copyOf(skipped.values()), List.of()));
    }

    /** Whether the text is a line such as those that Markdown and database consoles draw under a header. */
    static boolean isRuledLine(String text) {
        return RULED_LINE.matcher(text).matches();
    }

    /** A piece of a ruled line, or a comment at the start of the row. */
    private static boolean isDecoration(int column, char[] chars, int offset, int length) {
        CharBuffer cell = CharBuffer.wrap(chars, offset, length);
        return chars[offset] == '#'
                ? column == 0 && length > 2 && chars[offset + 1] == ' ' && Character.isLetter(chars[offset + 2])
                : "-=+:| ".indexOf(chars[offset]) >= 0
                        && RULED_CELL.matcher(cell).matches();
    }

    private boolean isHeaderCell(int column, char[] chars, int offset, int length) {
        String cell = header.get(column);
        return length >= cell.length()
                && (chars[offset] <= ' ' || (!cell.isEmpty() && chars[offset] == cell.charAt(0)))
                && new String(chars, offset, length).strip().equals(cell);
    }

    /** A footer is a total or a ruled line in the last row, or a few lone remarks under an empty row. */
    private Table withoutFooter(Table table) {
        int end = table.size();
        if (table.columns().size() > 1 && rowsBeforeLastGap > 1 && end - rowsBeforeLastGap <= MOST_FOOTER_ROWS) {
            while (end > rowsBeforeLastGap && isRemark(table, end - 1)) {
                end--;
            }
        }
        if (table.columns().size() > 1 && end > 1 && (isTotal(table, end - 1) || isRule(table, end - 1))) {
            end--;
        }
        for (int row = end; row < table.size(); row++) {
            skip(Report.Reason.FOOTER, table.line(row));
        }
        return table.head(end);
    }

    private static boolean isRemark(Table table, int row) {
        CellCursor cells = new CellCursor();
        cells.moveTo(table, row);
        return cells.next() && cells.text().strip().contains(" ") && !cells.next();
    }

    private static boolean isRule(Table table, int row) {
        CellCursor cells = new CellCursor();
        cells.moveTo(table, row);
        return cells.next() && cells.text().codePoints().noneMatch(Character::isLetterOrDigit) && !cells.next();
    }

    /** A firm may be called Total, so the other cells have to be numbers. */
    private static boolean isTotal(Table table, int row) {
        CellCursor cells = new CellCursor();
        cells.moveTo(table, row);
        boolean isTotal = cells.next() && TOTAL.matcher(cells.text().strip()).matches();
        while (isTotal && cells.next()) {
            isTotal = cells.text().chars().noneMatch(Character::isLetter);
        }
        return isTotal;
    }

    private void skip(Report.Reason reason, int skippedLine) {
        skipped.put(
                reason,
                skipped.getOrDefault(reason, Report.Skipped.none(reason)).and(skippedLine));
    }
}
