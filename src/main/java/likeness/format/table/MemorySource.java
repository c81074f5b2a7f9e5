package likeness.format.table;

import java.util.List;
import java.util.stream.IntStream;
import likeness.format.file.Limits;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Rows that a program hands over, under the same {@link Limits} as a file. No row is taken for a title or a total and
 * none is left out, so row numbers mean the same on both sides.
 */
public final class MemorySource implements Source {
    private final Table table;

    /** Copies the rows. A cell that is null, blank or past the end of a short row is empty. */
    public MemorySource(String name, List<String> columns, Iterable<? extends List<? extends @Nullable String>> rows) {
        if (columns.size() > Limits.COLUMNS) {
            throw Limits.tooManyColumns(name);
        }
        TableBuilder packed = new TableBuilder();
        for (List<? extends @Nullable String> row : rows) {
            add(packed, row, columns.size(), name);
        }
        this.table = packed.build(
                name,
                IntStream.range(0, columns.size())
                        .mapToObj(at -> columns.get(at).isBlank()
                                ? ReadTable.unnamedColumn(at)
                                : columns.get(at).strip())
                        .toList());
    }

    @Override
    public String name() {
        return table.name();
    }

    @Override
    public ReadTable read(Layout layout, Work work) {
        return ReadTable.of(table, "Rows in memory");
    }

    private static void add(TableBuilder packed, List<? extends @Nullable String> row, int width, String name) {
        int number = packed.size() + 1;
        if (number > Limits.ROWS) {
            throw Limits.tooManyRows(name);
        }
        if (row.size() > width) {
            throw new InputException(name + ", row " + number + " has more cells than the table's "
                    + Wording.count(width, "column") + ".");
        }
        int column = 0;
        for (String cell : row) {
            if (cell != null && cell.length() > Limits.VALUE_LENGTH) {
                throw Limits.tooLong(name + ", row " + number);
            }
            packed.add(column++, cell == null || cell.isBlank() ? "" : cell);
        }
        packed.endRow(number);
    }
}
