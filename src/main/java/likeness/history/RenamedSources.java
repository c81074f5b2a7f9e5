package likeness.history;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds what each earlier source is called now: next month's file seldom has this month's name. */
final class RenamedSources {
    private static final int GONE = -1;

    private RenamedSources() {}

    /** For each earlier source, the index of the present one that shares most rows with it, or a negative number. */
    static int[] find(Roster before, long[] contentBefore, Roster now, long[] contentNow) {
        int earlier = before.sources().size();
        int present = now.sources().size();
        int[] found = new int[earlier];
        Arrays.fill(found, GONE);
        BitSet free = new BitSet();
        free.set(0, present);
        if (earlier > 1 || present > 1) {
            long[] votes = votes(before, contentBefore, now, contentNow);
            for (int pair : IntStream.range(0, votes.length)
                    .filter(each -> votes[each] > 0)
                    .boxed()
                    .sorted(Comparator.comparingLong(each -> -votes[each]))
                    .toList()) {
                if (found[pair / present] == GONE && free.get(pair % present)) {
                    found[pair / present] = pair % present;
                    free.clear(pair % present);
                }
            }
        }
        int[] left = IntStream.range(0, earlier)
                .filter(source -> found[source] == GONE)
                .toArray();
        if (left.length == 1 && free.cardinality() == 1) {
            found[left[0]] = free.nextSetBit(0);
        }
        return found;
    }

    /** For each earlier source and each present one. A row votes with its values, and again with its id and values. */
    private static long[] votes(Roster before, long[] contentBefore, Roster now, long[] contentNow) {
        int present = now.sources().size();
        Long2LongOpenHashMap sourcesWith = new Long2LongOpenHashMap();
        for (int row = 0; row < now.size(); row++) {
            for (long key : ballots(now, contentNow, row)) {
                sourcesWith.mergeLong(key, 1L << now.sourceOf(row), (a, b) -> a | b);
            }
        }
        sourcesWith.remove(0);
        long[] votes = new long[before.sources().size() * present];
        for (int row = 0; row < before.size(); row++) {
            for (long key : ballots(before, contentBefore, row)) {
                for (long sources = sourcesWith.get(key); sources != 0; sources &= sources - 1) {
                    votes[before.sourceOf(row) * present + Long.numberOfTrailingZeros(sources)]++;
                }
            }
        }
        for (int source = 0; source < before.sources().size(); source++) {
            int namesake = now.sources().indexOf(before.sources().get(source));
            if (namesake >= 0) {
                votes[source * present + namesake] += votes[source * present + namesake] + 1;
            }
        }
        return votes;
    }

    private static long[] ballots(Roster rows, long[] contents, int row) {
        return new long[] {contents[row], RowFollower.key(RowFollower.hash(rows.id(row)), contents[row])};
    }
}
