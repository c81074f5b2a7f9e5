package likeness.pairs;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Items sorted into numbered groups, each in ascending order, laid out as compressed sparse rows. */
public final class Groups {
    private final int[] start;
    private final int[] members;

    private Groups(int[] start, int[] members) {
        this.start = start;
        this.members = members;
    }

    /** Groups the indexes of the array by their values. An index with a negative value is in no group. */
    public static Groups of(int[] groupOf) {
        int count = 0;
        for (int group : groupOf) {
            count = Math.max(count, group + 1);
        }
        int[] start = new int[count + 1];
        for (int group : groupOf) {
            if (group >= 0) {
                start[group]++;
            }
        }
        PrefixSums.accumulate(start);
        int[] members = new int[start[count]];
        for (int item = groupOf.length - 1; item >= 0; item--) {
            if (groupOf[item] >= 0) {
                members[--start[groupOf[item]]] = item;
            }
        }
        return new Groups(start, members);
    }

    public int count() {
        return start.length - 1;
    }

    public int size(int group) {
        return start[group + 1] - start[group];
    }

    public int member(int group, int index) {
        return members[start[group] + index];
    }

    /** The group's lowest member that is at least the item, or -1. */
    public int firstFrom(int group, int item) {
        int found = Arrays.binarySearch(members, start[group], start[group + 1], item);
        int at = found < 0 ? -found - 1 : found;
        return at < start[group + 1] ? members[at] : -1;
    }

    public int[] members(int group) {
        return Arrays.copyOfRange(members, start[group], start[group + 1]);
    }

    /** How many pairs of items share a group. */
    public long pairsWithin() {
        return IntStream.range(0, count())
                .mapToLong(group -> Pair.countAmong(size(group)))
                .sum();
    }
}
