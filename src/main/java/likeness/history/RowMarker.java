package likeness.history;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import likeness.store.CellCursor;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.FoldedWords;

/** Makes the {@link Mark}s of a table's rows: one for each column that holds a value. Serves one thread. */
public final class RowMarker {
    private static final int UNMARKED = -1;

    private final Table table;
    private final int[] tagOfColumn;
    private final CellCursor cells = new CellCursor();
    private final FoldedWords words = new FoldedWords();
    private final LongArrayList marks = new LongArrayList();

    /** {@code nameOfColumn} is empty for a column that is left out. */
    public RowMarker(Table table, IntFunction<Optional<String>> nameOfColumn) {
        this.table = table;
        this.tagOfColumn = IntStream.range(0, table.columns().size())
                .map(column -> nameOfColumn.apply(column).map(Mark::columnTag).orElse(UNMARKED))
                .toArray();
    }

    /** Marks the columns that are read as facts. */
    public static RowMarker of(ProfileFile file) {
        return new RowMarker(
                file.table(),
                column -> Optional.of(file.table().columns().get(column))
                        .filter(name -> file.uses().get(column).role() == Role.FACT));
    }

    public long[] marks(int row) {
        marks.clear();
        for (cells.moveTo(table, row); cells.next(); ) {
            int tag = tagOfColumn[cells.column()];
            if (tag != UNMARKED && !cells.isBlank()) {
                words.fold(cells.bytes(), cells.offset(), cells.length());
                if (words.length() > 0) {
                    add(Mark.of(tag, words));
                }
            }
        }
        return marks.toLongArray();
    }

    private void add(long mark) {
        for (int i = 0; i < marks.size(); i++) {
            if (Mark.column(marks.getLong(i)) == Mark.column(mark)) {
                marks.set(i, Mark.joined(marks.getLong(i), mark));
                return;
            }
        }
        marks.add(mark);
    }
}
