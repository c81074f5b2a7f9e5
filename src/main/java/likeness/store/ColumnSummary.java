package likeness.store;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.stream.Stream;
import likeness.text.FoldedWords;
import likeness.work.Work;

/**
 * How full and how varied a column is. Blanks are not values, and values that fold alike count as one.
 *
 * @param filled the share of the rows that have a value
 * @param isExact whether the distinct values were few enough to be counted; else they are estimated, to about 2%
 * @param example the first value
 */
public record ColumnSummary(double filled, long distinct, boolean isExact, String example) {
    private static final int MOST_KEPT = 1 << 14;
    private static final int ROWS_PER_REPORT = 4_096;

    /** Wegman's adaptive sampling: keeps the hashes that end in k zero bits, and raises k when they grow too many. */
    private static final class DistinctCounter {
        private final LongSet kept = new LongOpenHashSet();
        private long mask;
        private int rows;
        private int lastRow = -1;
        private String example = "";

        void add(int row, CellCursor cell, long hash) {
            example = rows == 0 ? cell.text() : example;
            rows += row == lastRow ? 0 : 1;
            lastRow = row;
            if ((hash & mask) == 0 && kept.add(hash) && kept.size() > MOST_KEPT) {
                mask = 2 * mask + 1;
                kept.removeIf(old -> (old & mask) != 0);
            }
        }

        ColumnSummary summary(int tableSize) {
            return new ColumnSummary(
                    (double) rows / Math.max(1, tableSize), kept.size() * (mask + 1), mask == 0, example);
        }
    }

    /** One for each column. */
    public static List<ColumnSummary> of(Table table, Work work) {
        List<DistinctCounter> counters = Stream.generate(DistinctCounter::new)
                .limit(table.columns().size())
                .toList();
        CellCursor cells = new CellCursor();
        FoldedWords value = new FoldedWords();
        for (int row = 0; row < table.size(); row++) {
            if (row % ROWS_PER_REPORT == 0) {
                work.report("Counting values", (double) row / table.size());
            }
            for (cells.moveTo(table, row); cells.next(); ) {
                if (!cells.isBlank()) {
                    value.fold(cells.bytes(), cells.offset(), cells.length());
                    counters.get(cells.column()).add(row, cells, value.hash());
                }
            }
        }
        return counters.stream().map(counter -> counter.summary(table.size())).toList();
    }
}
