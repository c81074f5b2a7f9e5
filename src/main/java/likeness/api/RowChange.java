package likeness.api;

import java.util.OptionalInt;

/**
 * A row whose lot changed since earlier clusters.
 *
 * @param oldClusterId empty if the row was added
 * @param clusterId empty if the row was removed
 */
public record RowChange(String id, String source, Kind kind, OptionalInt oldClusterId, OptionalInt clusterId) {
    /** What became of the row. */
    public enum Kind {
        /** It was not there before. */
        ADDED,
        /** It is there no more. */
        REMOVED,
        /** Its whole cluster joined another, whose id it now has. */
        MERGED,
        /** It left its cluster for one with a new id. */
        SPLIT,
        /** It left the other rows of its cluster for a cluster that was there before. */
        MOVED
    }
}
