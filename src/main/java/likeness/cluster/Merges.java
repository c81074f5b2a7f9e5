package likeness.cluster;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;

/** Merges as they are made: a profile from each cluster, and the score at which the two joined. */
final class Merges {
    private final LongArrayList pairs = new LongArrayList();
    private final DoubleArrayList heights = new DoubleArrayList();

    void add(int a, int b, double height) {
        pairs.add(Pair.of(a, b));
        heights.add(height);
    }

    void addAll(Merges others) {
        pairs.addAll(others.pairs);
        heights.addAll(others.heights);
    }

    Dendrogram toDendrogram(int profiles) {
        int[] order = ScoredPairs.highestFirst(heights.toDoubleArray());
        return new Dendrogram(
                profiles,
                Arrays.stream(order).mapToLong(pairs::getLong).toArray(),
                Arrays.stream(order).mapToDouble(heights::getDouble).toArray());
    }
}
