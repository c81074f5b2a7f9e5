package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import likeness.format.file.SafeFile;
import likeness.work.Work;

/** Writes one format of file, through {@link SafeFile}. {@link FileFormats} lists them all. */
interface TableWriter {
    /** As {@link Sink#write}. Text stays text: no spreadsheet may run it as a formula. */
    void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work);

    /** As {@link Sink#keepsTypes}. */
    default boolean keepsTypes() {
        return false;
    }
}
