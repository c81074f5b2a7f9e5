package likeness.learn.rules;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts equal samples, so that each distinct one is kept once and their order changes nothing. */
final class SampleCounter {
    /** A code for each attribute, which is negative for a value that no symbol holds, and a class. */
    record Sample(int[] codes, int outcome) implements Comparable<Sample> {
        @Override
        public int compareTo(Sample other) {
            return outcome != other.outcome ? outcome - other.outcome : Arrays.compare(codes, other.codes);
        }
    }

    private final SortedMap<Sample, Integer> counts = new TreeMap<>();

    /** Counts a sample. The array is kept, so the caller must not change it. */
    void add(int[] codes, int outcome) {
        counts.merge(new Sample(codes, outcome), 1, Integer::sum);
    }

    /** The samples with their counts, by class. */
    SortedMap<Sample, Integer> counts() {
        return counts;
    }
}
