package likeness.pairs;

import java.util.Arrays;
import java.util.List;

/** Joins lists of {@link Pair}s. */
public final class PairLists {
    private PairLists() {}

    /** The distinct pairs of all the lists, in ascending order, by a counting sort on the left profile. */
    public static long[] union(List<long[]> lists, int profiles) {
        int[] end = new int[profiles + 1];
        for (long[] list : lists) {
            for (long pair : list) {
                end[Pair.left(pair) + 1]++;
            }
        }
        PrefixSums.accumulate(end);
        int[] rights = new int[end[profiles]];
        for (long[] list : lists) {
            for (long pair : list) {
                rights[end[Pair.left(pair)]++] = Pair.right(pair);
            }
        }
        int count = 0;
        int start = 0;
        for (int left = 0; left < profiles; left++) {
            int next = end[left];
            count = keepDistinct(rights, start, next, count);
            end[left] = count;
            start = next;
        }
        long[] pairs = new long[count];
        int left = 0;
        for (int i = 0; i < count; i++) {
            while (end[left] <= i) {
                left++;
            }
            pairs[i] = Pair.of(left, rights[i]);
        }
        return pairs;
    }

    /** Moves the range's distinct numbers, sorted, down to {@code to}, and tells where they end. */
    private static int keepDistinct(int[] numbers, int start, int end, int to) {
        Arrays.sort(numbers, start, end);
        int count = to;
        for (int i = start; i < end; i++) {
            if (count == to || numbers[i] != numbers[count - 1]) {
                numbers[count++] = numbers[i];
            }
        }
        return count;
    }
}
