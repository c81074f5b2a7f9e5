package likeness.engine;

import likeness.format.export.Survivor;
import likeness.format.table.Sink;

/**
 * One table to write from a result.
 *
 * @param survivor chooses the values of merged rows; the other tables do not use it
 */
public record Export(Content content, Survivor survivor, Sink sink) {
    /** The tables that a result gives. */
    public enum Content {
        CLUSTERS,
        MERGED,
        PAIRS
    }
}
