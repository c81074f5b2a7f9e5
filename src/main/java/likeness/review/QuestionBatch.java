package likeness.review;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;

/**
 * Questions that are answered all at once, so that no answer can guide the next. Of the pairs that would teach most,
 * many would teach the same, so they take turns with the most doubtful, and no cluster comes twice while there are others.
 */
public final class QuestionBatch {
    private QuestionBatch() {}

    /** Takes two lists of {@link Pair}s, each best first. */
    public static long[] of(long[] telling, long[] doubtful, Clusters clusters, int most) {
        LongSet chosen = new LongLinkedOpenHashSet();
        BitSet asked = new BitSet();
        LongPredicate isNew =
                pair -> !asked.get(clusters.of(Pair.left(pair))) && !asked.get(clusters.of(Pair.right(pair)));
        long[][] lists = {doubtful, telling};
        int[] next = new int[lists.length];
        for (int turn = 0;
                chosen.size() < most && (next[0] < doubtful.length || next[1] < telling.length);
                turn = 1 - turn) {
            while (next[turn] < lists[turn].length && !isNew.test(lists[turn][next[turn]])) {
                next[turn]++;
            }
            if (next[turn] < lists[turn].length) {
                long pair = lists[turn][next[turn]];
                chosen.add(pair);
                asked.set(clusters.of(Pair.left(pair)));
                asked.set(clusters.of(Pair.right(pair)));
            }
        }
        LongStream.concat(Arrays.stream(doubtful), Arrays.stream(telling))
                .takeWhile(pair -> chosen.size() < most)
                .forEachOrdered(chosen::add);
        return chosen.toLongArray();
    }
}
