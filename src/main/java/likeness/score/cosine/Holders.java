package likeness.score.cosine;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * An inverted index: for each value, the profiles that hold it, side by side in memory so that they are quick to visit.
 *
 * @param start where each value's holders start; they end where the next value's do
 * @param ranks each holder's place in the order that was asked for, ascending within a value
 * @param sets the fields under which each holder has the value
 * @param slotOfEntry where each entry of the index stands among the holders, or -1 if it was left out
 */
record Holders(int[] start, int[] ranks, int[] sets, int[] slotOfEntry) {
    /**
     * Lists the holders, or refuses data in which too many pairs share a value.
     *
     * @param profiles those to list, in the order that gives their ranks
     * @param counts whether entries under a set of fields are listed
     */
    static Holders of(ValueIndex index, int[] profiles, IntPredicate counts) {
        int values = index.values();
        int[] start = new int[values + 1];
        Sharings sharings = new Sharings(index.dataset().fields(), index::text);
        for (int profile : profiles) {
            for (int entry = index.start(profile); entry < index.start(profile + 1); entry++) {
                if (counts.test(index.set(entry))) {
                    start[index.value(entry) + 1]++;
                    sharings.add(index.value(entry), index.sets().first(index.set(entry)));
                }
            }
        }

        for (int value = 0; value < values; value++) {
            start[value + 1] += start[value];
        }
        int[] next = start.clone();
        Holders holders = new Holders(
                start,
                new int[start[values]],
                new int[start[values]],
                new int[index.start(index.dataset().size())]);
        Arrays.fill(holders.slotOfEntry, -1);
        for (int rank = 0; rank < profiles.length; rank++) {
            for (int entry = index.start(profiles[rank]); entry < index.start(profiles[rank] + 1); entry++) {
                if (counts.test(index.set(entry))) {
                    int slot = next[index.value(entry)]++;
                    holders.ranks[slot] = rank;
                    holders.sets[slot] = index.set(entry);
                    holders.slotOfEntry[entry] = slot;
                }
            }
        }
        return holders;
    }
}
