package likeness.lab.sweep;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import likeness.format.table.FileSink;
import likeness.work.Work;

/** A table whose rows are made as they are written, since curves can have millions. */
public record Rows(List<String> columns, int count, IntFunction<List<Object>> row) {
    public static <T> Rows of(List<String> columns, List<T> items, Function<T, List<Object>> row) {
        return new Rows(columns, items.size(), index -> row.apply(items.get(index)));
    }

    /** One table under another. There is at least one, and all have its columns. */
    static Rows joined(List<Rows> parts) {
        List<Rows> filled = parts.stream().filter(part -> part.count() > 0).toList();
        int[] firstRows = new int[filled.size() + 1];
        for (int i = 0; i < filled.size(); i++) {
            firstRows[i + 1] = firstRows[i] + filled.get(i).count();
        }
        return new Rows(parts.get(0).columns(), firstRows[filled.size()], index -> {
            int found = Arrays.binarySearch(firstRows, index);
            int part = found < 0 ? -found - 2 : found;
            return filled.get(part).row().apply(index - firstRows[part]);
        });
    }

    /** A row of values and lists of values. A figure that is missing or infinite is an empty cell. */
    public static List<Object> cells(Object... values) {
        return Arrays.stream(values)
                .<Object>flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                .map(value -> value instanceof Double number && !Double.isFinite(number) ? "" : value)
                .toList();
    }

    /** A header of names and lists of names. */
    public static List<String> header(Object... names) {
        return cells(names).stream().map(String::valueOf).toList();
    }

    /** With a first column that has one value throughout. */
    Rows after(String column, String value) {
        return new Rows(header(column, columns), count, index -> cells(value, row.apply(index)));
    }

    public void write(Path file, Work work) {
        new FileSink(file).write(columns, count, row, work);
    }
}
