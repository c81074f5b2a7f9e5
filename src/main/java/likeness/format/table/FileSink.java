package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import likeness.work.Work;

/** A file to write a table to. The end of its name chooses among the {@link FileFormats}. */
public record FileSink(Path path) implements Sink {
    @Override
    public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        FileFormats.writerOf(path).write(path, columns, rows, row, work);
    }
}
