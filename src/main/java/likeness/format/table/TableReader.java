package likeness.format.table;

import java.io.IOException;

/** Reads one format of file. {@link FileFormats} lists them all. */
interface TableReader {
    /** Whether the file starts as this format does. */
    boolean recognises(OpenFile file) throws IOException;

    ReadTable read(OpenFile file) throws IOException;
}
