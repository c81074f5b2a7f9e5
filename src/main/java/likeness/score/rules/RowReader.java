package likeness.score.rules;

import java.util.Arrays;
import java.util.Set;
import likeness.store.CellCursor;
import likeness.store.Table;

/** Reads the cells that rules ask about, each at most once a row. It is not thread-safe. */
final class RowReader {
    private final Table table;
    private final boolean[] decimalComma;
    private final CellCursor cells = new CellCursor();
    private final String[] keys;
    private final double[] numbers;
    private final int[] rowRead;
    private int row;

    RowReader(Table table, boolean[] decimalComma) {
        this.table = table;
        this.decimalComma = decimalComma;
        this.keys = new String[decimalComma.length];
        this.numbers = new double[decimalComma.length];
        this.rowRead = new int[decimalComma.length];
        Arrays.fill(rowRead, -1);
    }

    /** For each column of the table, whether it is among the given ones and writes decimal commas. */
    static boolean[] decimalCommas(Table table, Set<Integer> numericColumns) {
        boolean[] found = new boolean[table.columns().size()];
        boolean[] isAsked = new boolean[found.length];
        numericColumns.forEach(column -> isAsked[column] = true);
        CellCursor cells = new CellCursor();
        for (int row = 0; row < table.size() && !numericColumns.isEmpty(); row++) {
            for (cells.moveTo(table, row); cells.next(); ) {
                int column = cells.column();
                found[column] = found[column] || (isAsked[column] && Cells.showsDecimalComma(cells.text()));
            }
        }
        return found;
    }

    void moveTo(int newRow) {
        row = newRow;
    }

    /** The row's category in the column, as {@link Cells#key} folds it. */
    String key(int column) {
        if (rowRead[column] != row) {
            keys[column] = Cells.key(read(column));
        }
        return keys[column];
    }

    /** The row's number in the column, or NaN. */
    double number(int column) {
        if (rowRead[column] != row) {
            numbers[column] = Cells.number(read(column), decimalComma[column]);
        }
        return numbers[column];
    }

    private String read(int column) {
        rowRead[column] = row;
        cells.moveTo(table, row);
        return cells.seek(column) ? cells.text() : "";
    }
}
