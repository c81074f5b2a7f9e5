package likeness.format.table;

import java.util.List;
import java.util.function.IntFunction;
import likeness.work.Work;

/**
 * Anything that takes a table, such as a {@link FileSink} or a {@link MemorySink}. It takes the table whole or not at
 * all. A cell is a {@link Number}, a {@link TypedCell}, or else text.
 */
public interface Sink {
    /** Asks for the rows by number, perhaps from several threads at once, so that they need not all be held. */
    void write(List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work);

    /** Whether it holds numbers and dates as such, and so has a use for {@link TypedCell}s. */
    default boolean keepsTypes() {
        return false;
    }

    default void write(List<String> columns, List<? extends List<?>> rows, Work work) {
        write(columns, rows.size(), rows::get, work);
    }
}
