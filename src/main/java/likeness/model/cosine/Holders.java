package likeness.model.cosine;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntPredicate;
import likeness.profile.Pair;
import likeness.work.InputException;

/**
 * For each value, the profiles that hold it, side by side in memory so that all who share a value are quick to visit.
 *
 * @param start where each value's holders start; they end where the next value's do
 * @param ranks each holder's place in the order that was asked for, ascending within a value
 * @param sets the labels under which each holder has the value
 * @param slotOfEntry where each entry of the index stands among the holders, or -1 if it was left out
 */
record Holders(int[] start, int[] ranks, int[] sets, int[] slotOfEntry) {
    /** The most times that two profiles may share a value, over all values. Each such pair has to be looked at. */
    static final long MAX_SHARINGS = 60_000_000;

    /**
     * Lists the holders, or refuses data in which too many pairs share a value.
     *
     * @param profiles those to list, in the order that gives their ranks
     * @param counts whether entries under a set of labels are listed
     */
    static Holders of(ValueIndex index, int[] profiles, IntPredicate counts) {
        int values = index.values();
        int[] start = new int[values + 1];
        for (int profile : profiles) {
            for (int entry = index.start(profile); entry < index.start(profile + 1); entry++) {
                start[index.value(entry) + 1] += counts.test(index.set(entry)) ? 1 : 0;
            }
        }
        requireWithinLimit(index, start);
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

    private static void requireWithinLimit(ValueIndex index, int[] sizesFromOne) {
        long sharings = 0;
        int commonest = 0;
        for (int i = 1; i < sizesFromOne.length; i++) {
            sharings += Pair.countAmong(sizesFromOne[i]);
            commonest = sizesFromOne[i] > sizesFromOne[commonest] ? i : commonest;
        }
        if (sharings > MAX_SHARINGS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The cosine model compares every pair that shares a value, and here pairs share one %,d times,"
                            + " past the limit of %,d. The commonest is \"%s\" under %s, in %,d profiles. Ignore that"
                            + " column, or use the evidence model.",
                    sharings,
                    MAX_SHARINGS,
                    index.text(commonest - 1),
                    index.usualLabel(commonest - 1),
                    sizesFromOne[commonest]));
        }
    }
}
