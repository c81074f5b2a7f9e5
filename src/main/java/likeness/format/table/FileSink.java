package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import likeness.work.Work;

/**
 * A file to write a table to. The end of its name chooses among the {@link FileFormats}.
 *
 * @param forExcel whether a text file is meant for Excel rather than for a script: it then starts with a byte-order
 *     mark, and a phone number that Excel would calculate gets an apostrophe
 */
public record FileSink(Path path, boolean forExcel) implements Sink {
    public FileSink(Path path) {
        this(path, false);
    }

    @Override
    public void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        FileFormats.writerOf(path, forExcel).write(path, columns, rows, row, work);
    }

    @Override
    public boolean keepsTypes() {
        return FileFormats.writerOf(path, forExcel).keepsTypes();
    }
}
