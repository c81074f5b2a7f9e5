package likeness.cluster;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntConsumer;
import likeness.pairs.Pair;

/**
 * A bundle is all the links between two clusters, kept as a sum and a count while clusters merge. Clusters and bundles
 * are numbers from 0. Bundle {@code b} has the ends {@code 2b} and {@code 2b + 1}, and the ends at one cluster form a
 * linked list.
 */
final class Bundles {
    private static final int NONE = -1;

    private final Long2IntOpenHashMap between;
    private final int[] clusterAt;
    private final int[] nextEnd;
    private final double[] sums;
    private final int[] counts;
    private final int[] firstEnd;
    private final int[] endCount;
    private int size;

    Bundles(int clusters, int links) {
        between = new Long2IntOpenHashMap(links);
        between.defaultReturnValue(NONE);
        clusterAt = new int[2 * links];
        nextEnd = new int[2 * links];
        sums = new double[links];
        counts = new int[links];
        firstEnd = new int[clusters];
        endCount = new int[clusters];
        Arrays.fill(firstEnd, NONE);
    }

    void addLink(int first, int second, double score) {
        int bundle = between.putIfAbsent(Pair.of(first, second), size);
        if (bundle == NONE) {
            bundle = size++;
            attach(2 * bundle, first);
            attach(2 * bundle + 1, second);
        }
        sums[bundle] += score;
        counts[bundle]++;
    }

    int size() {
        return size;
    }

    int first(int bundle) {
        return clusterAt[2 * bundle];
    }

    int second(int bundle) {
        return clusterAt[2 * bundle + 1];
    }

    double sum(int bundle) {
        return sums[bundle];
    }

    /** How many links the bundle has: none once it lies inside a cluster, or another has taken them over. */
    int count(int bundle) {
        return counts[bundle];
    }

    /** Of the bundle's two clusters, the one that it would cost more to move. */
    int busier(int bundle) {
        return endCount[first(bundle)] >= endCount[second(bundle)] ? first(bundle) : second(bundle);
    }

    /**
     * Moves one cluster's bundles to another. Of two that then lead to the same cluster, the one of higher rank takes
     * over the other's links, and is reported as grown.
     */
    void merge(int gone, int kept, double[] rank, IntConsumer grown) {
        int next;
        for (int end = firstEnd[gone]; end != NONE; end = next) {
            next = nextEnd[end];
            int moved = end / 2;
            int other = clusterAt[end ^ 1];
            if (counts[moved] == 0 || other == kept) {
                counts[moved] = 0;
                continue;
            }
            between.remove(Pair.of(gone, other));
            int own = between.get(Pair.of(kept, other));
            boolean survives = own == NONE || rank[moved] > rank[own];
            if (survives) {
                between.put(Pair.of(kept, other), moved);
                attach(end, kept);
            }
            if (own != NONE) {
                grown.accept(survives ? takeOver(moved, own) : takeOver(own, moved));
            }
        }
    }

    private int takeOver(int heir, int spent) {
        sums[heir] += sums[spent];
        counts[heir] += counts[spent];
        counts[spent] = 0;
        return heir;
    }

    private void attach(int end, int cluster) {
        clusterAt[end] = cluster;
        nextEnd[end] = firstEnd[cluster];
        firstEnd[cluster] = end;
        endCount[cluster]++;
    }
}
