package likeness.cluster;

import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;

/**
 * Every merge, strongest first, so that the clusters at any threshold cost one pass and no new scoring.
 *
 * @param merges a {@link Pair} of profiles, one from each of the clusters joined
 * @param heights the score of each merge; infinite for one that holds at any threshold
 */
public record Dendrogram(int profiles, long[] merges, double[] heights) {
    /** The clusters made by all merges at or above the threshold. */
    public Clusters cut(double threshold) {
        DisjointSets sets = new DisjointSets(profiles);
        for (int i = 0; i < merges.length && heights[i] >= threshold; i++) {
            sets.join(Pair.left(merges[i]), Pair.right(merges[i]));
        }
        return Clusters.of(sets.numbered());
    }
}
