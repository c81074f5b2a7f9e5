package likeness.evaluate;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.cluster.Dendrogram;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.truth.Entities;
import likeness.truth.Truth;

/** The confusion at every threshold where it changes, from the highest down. */
public final class ThresholdCurve {
    private final Truth truth;
    private final DoubleArrayList thresholds = new DoubleArrayList();
    private final LongArrayList trueMatches = new LongArrayList();
    private final LongArrayList falseMatches = new LongArrayList();

    ThresholdCurve(Truth truth) {
        this.truth = truth;
    }

    /** The curve of the pairs that share a cluster. */
    public static ThresholdCurve ofClusters(Dendrogram dendrogram, Entities truth) {
        ThresholdCurve curve = new ThresholdCurve(truth);
        DisjointSets sets = new DisjointSets(dendrogram.profiles());
        Int2ObjectMap<Int2IntOpenHashMap> entitiesOfCluster = new Int2ObjectOpenHashMap<>();
        int[] judged = new int[dendrogram.profiles()];
        Arrays.setAll(judged, profile -> truth.entityOf(profile) == Entities.NONE ? 0 : 1);
        for (int i = 0; i < dendrogram.merges().length; i++) {
            int a = sets.find(Pair.left(dendrogram.merges()[i]));
            int b = sets.find(Pair.right(dendrogram.merges()[i]));
            Int2IntOpenHashMap larger = takeEntities(entitiesOfCluster, judged[a] >= judged[b] ? a : b, truth);
            long right = 0;
            for (Int2IntMap.Entry entity : takeEntities(entitiesOfCluster, judged[a] >= judged[b] ? b : a, truth)
                    .int2IntEntrySet()) {
                right += (long) entity.getIntValue() * larger.addTo(entity.getIntKey(), entity.getIntValue());
            }
            curve.add(dendrogram.heights()[i], right, (long) judged[a] * judged[b] - right);
            sets.join(a, b);
            judged[sets.find(a)] = judged[a] + judged[b];
            entitiesOfCluster.put(sets.find(a), larger);
        }
        return curve;
    }

    public int size() {
        return thresholds.size();
    }

    public double threshold(int point) {
        return thresholds.getDouble(point);
    }

    public Confusion confusion(int point) {
        return Confusion.of(trueMatches.getLong(point), falseMatches.getLong(point), truth);
    }

    /** The confusion when everything that scores at least the threshold is a match. */
    public Confusion at(double threshold) {
        int found = DoubleArrays.binarySearch(
                thresholds.elements(), 0, size(), threshold + 0.0, (a, b) -> Double.compare(b, a));
        int point = found >= 0 ? found : -found - 2;
        return point < 0 ? Confusion.of(0, 0, truth) : confusion(point);
    }

    /** A threshold above 0 with the best F1, half way to the next lower score so that it has room on both sides. */
    public double best() {
        int best = -1;
        for (int point = 0; point < size() && threshold(point) > 0; point++) {
            if (best < 0 || confusion(point).f1() > confusion(best).f1()) {
                best = point;
            }
        }
        if (best < 0) {
            return 0.5;
        }
        return (Math.min(threshold(best), 1) + (best + 1 < size() ? threshold(best + 1) : 0)) / 2;
    }

    /** Adds pairs at a threshold no higher than the last. */
    void add(double threshold, long moreTrue, long moreFalse) {
        int last = size() - 1;
        if (last < 0 || threshold(last) != threshold) {
            thresholds.add(threshold);
            trueMatches.add(last < 0 ? 0 : trueMatches.getLong(last));
            falseMatches.add(last < 0 ? 0 : falseMatches.getLong(last));
            last++;
        }
        trueMatches.set(last, trueMatches.getLong(last) + moreTrue);
        falseMatches.set(last, falseMatches.getLong(last) + moreFalse);
    }

    private static Int2IntOpenHashMap takeEntities(
            Int2ObjectMap<Int2IntOpenHashMap> entitiesOfCluster, int cluster, Entities truth) {
        Int2IntOpenHashMap entities = entitiesOfCluster.remove(cluster);
        if (entities == null) {
            entities = new Int2IntOpenHashMap(2);
            if (truth.entityOf(cluster) != Entities.NONE) {
                entities.put(truth.entityOf(cluster), 1);
            }
        }
        return entities;
    }
}
