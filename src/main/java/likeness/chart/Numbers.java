package likeness.chart;

import java.nio.file.Path;
import java.util.List;
import likeness.format.table.FileSink;
import likeness.work.Work;

/** A figure's data as a table. A cell is a text or a number. */
public record Numbers(List<String> columns, List<List<Object>> rows) {
    /** Saves the kind of table that the file's name says, such as CSV or LaTeX. */
    public void save(Path file) {
        new FileSink(file).write(columns, rows, Work.onThreads(1));
    }

    /** The number, or an empty cell for one that is infinite or missing. */
    public static Object finite(double value) {
        return Double.isFinite(value) ? value : "";
    }
}
