package likeness.review.rulings;

import java.util.List;
import likeness.history.RowMarker;

/**
 * A profile as a ruling remembers it: by what it holds, never by where it stands.
 *
 * @param facts a hash of the profile's values; project files save it under this name
 * @param cells a hash of its whole row, which stays the same when a column is given another role
 * @param copy its place among the profiles that hold the same values
 * @param row what lets the ruling follow the row through an edit
 */
public record ProfileKey(long facts, long cells, int copy, KnownRow row) {
    /**
     * Which row a ruling was about, and a sketch of its values.
     *
     * @param id as exports write it; empty in what Likeness 1.0 saved
     * @param hasOwnId false if the id is only the row's number
     * @param hasCopies whether other rows held the same values, so that only the id tells which was meant
     * @param marks from a {@link RowMarker}
     */
    public record KnownRow(String source, String id, boolean hasOwnId, boolean hasCopies, List<Long> marks) {
        public static final KnownRow UNKNOWN = new KnownRow("", "", false, false, List.of());

        public KnownRow {
            marks = List.copyOf(marks);
        }

        /** The row as its user knows it. */
        public String name() {
            return id.isEmpty() ? "a row" : (hasOwnId ? "" : "row ") + id + " of " + source;
        }
    }
}
