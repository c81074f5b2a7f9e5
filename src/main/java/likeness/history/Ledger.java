package likeness.history;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.stream.IntStream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.store.Dataset;
import likeness.store.ProfileFile;

/**
 * The cluster ids that were handed out for one edition of a list. Its arrays are never changed.
 *
 * @param edition the {@link #editionOf} the data, or 0 if that is not known
 * @param clusterIds for each row; {@link #NONE} for a row that only the edition before had
 * @param formerIds for each row, its cluster id in the edition before or {@link #NONE}; empty if there was no such edition
 * @param highest the highest cluster id ever given
 */
public record Ledger(long edition, Roster rows, int[] clusterIds, int[] formerIds, int highest) {
    public static final int NONE = -1;

    /** The ledger of clusters that have no past. */
    public static Ledger first(Dataset dataset, Roster rows, Clusters clusters, ClusterIds ids) {
        return new Ledger(
                editionOf(dataset),
                rows,
                Arrays.stream(clusters.clusterOf()).map(ids::of).toArray(),
                new int[0],
                ids.highest());
    }

    /** A hash of the rows as they are written. Their order, the files' names and the user's corrections do not count. */
    public static long editionOf(Dataset dataset) {
        return dataset.files().stream()
                .map(ProfileFile::table)
                .flatMapToLong(table -> IntStream.range(0, table.size()).mapToLong(table::hash))
                .sum();
    }

    /** The same, knowing that ids up to this one have been given elsewhere. */
    public Ledger above(int taken) {
        return taken <= highest ? this : new Ledger(edition, rows, clusterIds, formerIds, taken);
    }

    /** The same for two ledgers that give the rows of one edition the same ids. */
    public long checksum() {
        return edition + HashCommon.murmurHash3((long) Arrays.hashCode(clusterIds));
    }
}
