package likeness.project;

import java.nio.file.Path;
import java.util.Optional;
import likeness.format.export.Survivorship;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;

/**
 * One table to write from a result.
 *
 * @param survivorship chooses the values of merged rows; the other tables do not use it
 */
public record Export(Content content, Survivorship survivorship, Sink sink) {
    /** The tables that a result gives. */
    public enum Content {
        CLUSTERS,
        MERGED,
        PAIRS
    }

    /** Empty unless the export goes to a file. A project remembers only those that do. */
    public Optional<Path> file() {
        return sink instanceof FileSink file ? Optional.of(file.path()) : Optional.empty();
    }

    /** The same export to another file. */
    public Export to(Path file) {
        return new Export(content, survivorship, new FileSink(file, isForExcel()));
    }

    /** See {@link FileSink#forExcel}. */
    boolean isForExcel() {
        return sink instanceof FileSink file && file.forExcel();
    }
}
