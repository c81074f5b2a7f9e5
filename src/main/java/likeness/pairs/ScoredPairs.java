package likeness.pairs;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Pairs with a score from 0 to 1 each. The arrays are shared, never changed.
 *
 * @param pairs distinct {@link Pair}s in ascending order
 */
public record ScoredPairs(long[] pairs, double[] scores) {
    public ScoredPairs {
        if (pairs.length != scores.length) {
            throw new IllegalArgumentException(scores.length + " scores for " + pairs.length + " pairs");
        }
    }

    public int size() {
        return pairs.length;
    }

    public int left(int index) {
        return Pair.left(pairs[index]);
    }

    public int right(int index) {
        return Pair.right(pairs[index]);
    }

    public double score(int index) {
        return scores[index];
    }

    /** The index of the pair, or a negative number if it was not scored. */
    public int indexOf(int a, int b) {
        return Arrays.binarySearch(pairs, Pair.of(a, b));
    }

    /** The pairs whose indexes pass the test. */
    public ScoredPairs filter(IntPredicate keep) {
        int[] kept = IntStream.range(0, size()).filter(keep).toArray();
        return new ScoredPairs(
                Arrays.stream(kept).mapToLong(i -> pairs[i]).toArray(),
                Arrays.stream(kept).mapToDouble(i -> scores[i]).toArray());
    }

    /** The indexes of the pairs, highest score first, and in ascending order among equal scores. */
    public int[] bestFirst() {
        return highestFirst(scores);
    }

    /** The indexes of numbers that are not negative, highest first, and in ascending order among equals. */
    public static int[] highestFirst(double[] scores) {
        return ScoreOrder.highestFirst(scores);
    }
}
