package likeness.cluster;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The numbers by which users know the clusters.
 *
 * @param ofCluster never changed
 * @param highest the highest id ever given, perhaps to a cluster that has since gone
 */
public record ClusterIds(int[] ofCluster, int highest) {
    /** From 1, for clusters with no past. The ids depend on the profiles' content, not on their order. */
    public static ClusterIds fresh(Clusters clusters) {
        return new ClusterIds(IntStream.rangeClosed(1, clusters.count()).toArray(), clusters.count());
    }

    public int of(int cluster) {
        return ofCluster[cluster];
    }

    /** Whether some cluster still has the highest id. */
    public boolean showsHighest() {
        return Arrays.stream(ofCluster).anyMatch(id -> id == highest);
    }

    /** The clusters, in the order of their ids. */
    public int[] clustersById() {
        int[] clusters = IntStream.range(0, ofCluster.length).toArray();
        IntArrays.radixSortIndirect(clusters, ofCluster, false);
        return clusters;
    }
}
