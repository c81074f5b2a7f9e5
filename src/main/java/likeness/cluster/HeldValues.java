package likeness.cluster;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.LongStream;

/** The values of one "within" or "never" column that each cluster holds as it grows. Clusters go by their lowest profile. */
final class HeldValues {
    private final RuleValues values;

    /** The values that all of a cluster's members have or, if it is mixed, those that it accepts. */
    private final long[][] held;

    /** Whether an answer has put two values into the cluster. Rows with either may then join it. */
    private final boolean[] isMixed;

    HeldValues(RuleValues values) {
        this.values = values;
        this.held = values.copy();
        this.isMixed = new boolean[held.length];
    }

    HardRule rule() {
        return values.rule();
    }

    boolean forbids(int first, int second) {
        return values.forbids(held[first], held[second]);
    }

    void merge(int kept, int gone) {
        long[] own = held[kept];
        long[] other = held[gone];
        isMixed[kept] |= isMixed[gone];
        if (own.length == 0) {
            held[kept] = other;
        } else if (other.length > 0 && !Arrays.equals(own, other)) {
            isMixed[kept] |= !RuleValues.overlap(own, other);
            held[kept] = isMixed[kept]
                    ? LongStream.concat(Arrays.stream(own), Arrays.stream(other))
                            .distinct()
                            .toArray()
                    : Arrays.stream(own)
                            .filter(LongArrayList.wrap(other)::contains)
                            .toArray();
        }
    }
}
