package likeness.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A table read as profiles: a row is a profile, and each column has a use.
 *
 * @param kind what the user said that its rows are about
 */
public record ProfileFile(Table table, List<ColumnUse> uses, Optional<EntityKind> kind) {
    public ProfileFile {
        uses = List.copyOf(uses);
        if (uses.size() != table.columns().size()) {
            throw new IllegalArgumentException(
                    uses.size() + " uses for " + table.columns().size() + " columns");
        }
    }

    public ProfileFile(Table table, List<ColumnUse> uses) {
        this(table, uses, Optional.empty());
    }

    /** The first column with the role, or -1. */
    public int columnOf(Role role) {
        for (int column = 0; column < uses.size(); column++) {
            if (uses.get(column).role() == role) {
                return column;
            }
        }
        return -1;
    }

    /** The row's id: its id cell or, in a file with no id column, its number from 1. */
    public String id(int row) {
        int column = columnOf(Role.ID);
        return column < 0 ? Integer.toString(row + 1) : table.cell(row, column).strip();
    }

    public int[] fieldColumns() {
        return IntStream.range(0, uses.size())
                .filter(column -> uses.get(column).role() == Role.FACT)
                .toArray();
    }

    /** The file with each field column's use replaced. The function gets the column's name and its present use. */
    public ProfileFile withFields(BiFunction<String, ColumnUse, ColumnUse> change) {
        List<ColumnUse> changed = new ArrayList<>(uses);
        for (int column : fieldColumns()) {
            changed.set(column, change.apply(table.columns().get(column), uses.get(column)));
        }
        return uses.equals(changed) ? this : new ProfileFile(table, changed, kind);
    }

    /** A file of the given rows alone. They keep their ids, which become a column if they were row numbers. */
    public ProfileFile select(int[] rows) {
        boolean numbered = columnOf(Role.ID) < 0;
        TableBuilder selected = new TableBuilder();
        CellCursor cells = new CellCursor();
        for (int row : rows) {
            cells.moveTo(table, row);
            while (cells.next()) {
                selected.add(cells.column(), cells.text());
            }
            if (numbered) {
                selected.add(uses.size(), id(row));
            }
            selected.endRow(table.line(row));
        }
        List<String> columns = new ArrayList<>(table.columns());
        List<ColumnUse> selectedUses = new ArrayList<>(uses);
        if (numbered) {
            columns.add("row");
            selectedUses.add(ColumnUse.of(Role.ID, "row"));
        }
        return new ProfileFile(selected.build(table.name(), columns), selectedUses, kind);
    }
}
