package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import likeness.format.file.SafeFile;
import likeness.work.Work;

/** Writes a {@link LatexTable} in UTF-8. */
final class LatexWriter implements TableWriter {
    @Override
    public void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        SafeFile.write(
                file,
                LatexTable.of(
                        columns, IntStream.range(0, rows).<List<?>>mapToObj(row).toList()));
    }
}
