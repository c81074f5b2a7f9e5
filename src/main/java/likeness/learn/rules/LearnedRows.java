package likeness.learn.rules;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import likeness.score.rules.Cells;
import likeness.store.Table;
import likeness.work.Work;

/** Chooses the rows of a table that are learned from. */
final class LearnedRows {
    private static final int MOST_ROWS = 50_000;
    private static final int MOST_CELLS = 5_000_000;
    private static final int ROWS_PER_TASK = 16_384;

    private LearnedRows() {}

    /** The rows that have a class. */
    static int[] classed(Table table, int classColumn, Work work) {
        return work
                .mapRanges(
                        "Reading classes",
                        table.size(),
                        ROWS_PER_TASK,
                        (from, to) -> IntStream.range(from, to)
                                .filter(row ->
                                        !Cells.key(table.cell(row, classColumn)).equals(Cells.MISSING))
                                .toArray())
                .stream()
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    /**
     * All the rows or, if there are very many, an evenly spaced sample in the order of their class and content. So
     * classes and repeated rows keep their shares, and the file's order changes nothing.
     */
    static int[] thinned(Table table, int[] rows, int classColumn) {
        int most = Math.min(MOST_ROWS, MOST_CELLS / table.columns().size());
        if (rows.length <= most) {
            return rows;
        }
        long[] keys = new long[table.size()];
        for (int row : rows) {
            keys[row] =
                    (long) table.cell(row, classColumn).hashCode() << Integer.SIZE | table.hash(row) >>> Integer.SIZE;
        }
        int[] order = rows.clone();
        LongArrays.radixSortIndirect(order, keys, false);
        return IntStream.range(0, most)
                .map(i -> order[(int) ((long) i * order.length / most)])
                .sorted()
                .toArray();
    }
}
