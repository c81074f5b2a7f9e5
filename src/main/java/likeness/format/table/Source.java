package likeness.format.table;

import java.util.Optional;
import likeness.format.file.Limits;
import likeness.format.file.Origin;
import likeness.work.InputException;
import likeness.work.Work;

/** Anything that yields a table of text, such as a {@link FileSource} or a {@link MemorySource}. */
public interface Source {
    /** What messages and exports call it. */
    String name();

    /**
     * Reads the whole table. Input that is damaged or passes one of the {@link Limits} is an {@link InputException}.
     *
     * @param layout the user's word on where the table stands; a source that knows its own columns ignores it
     */
    ReadTable read(Layout layout, Work work);

    /** Where the table is, unless it is only in memory. */
    default Optional<Origin> file() {
        return Optional.empty();
    }
}
