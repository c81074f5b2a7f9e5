package likeness.api;

import java.util.List;

/**
 * Rows that describe one entity. A row with no match is a cluster of its own.
 *
 * @param id the {@code cluster_id} of the exported tables
 * @param rows in the order of the tables
 * @param confidence from 0 to 1; the clusters with the least are the ones to check
 */
public record Cluster(int id, List<Row> rows, double confidence) {
    /** Keeps a copy of the rows. */
    public Cluster {
        rows = List.copyOf(rows);
    }
}
