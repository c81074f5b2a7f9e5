package likeness.history;

import java.util.OptionalInt;

/**
 * A row whose lot changed from one edition of a list to the next.
 *
 * @param profile its number in the present data; empty if it was removed
 */
public record Change(
        String id, String source, Kind kind, OptionalInt oldClusterId, OptionalInt clusterId, OptionalInt profile) {
    /** What became of a row. */
    public enum Kind {
        ADDED,
        REMOVED,
        /** Its whole cluster joined another, whose id it now has. */
        MERGED,
        /** It left its cluster for one with a new id. */
        SPLIT,
        /** It left the other rows of its cluster for a cluster that was there before. */
        MOVED
    }
}
