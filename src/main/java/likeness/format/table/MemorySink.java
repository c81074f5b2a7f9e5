package likeness.format.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import likeness.work.Work;

/** Keeps the last table that was written to it, for a program to read. Numbers stay numbers, and text is unchanged. */
public final class MemorySink implements Sink {
    private List<String> columns = List.of();
    private List<List<Object>> rows = List.of();

    @Override
    public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        List<List<Object>> taken = new ArrayList<>(rows);
        for (int i = 0; i < rows; i++) {
            work.report("Writing rows", (double) i / rows);
            taken.add(List.copyOf(row.apply(i)));
        }
        this.columns = List.copyOf(columns);
        this.rows = Collections.unmodifiableList(taken);
    }

    public List<String> columns() {
        return columns;
    }

    public List<List<Object>> rows() {
        return rows;
    }
}
