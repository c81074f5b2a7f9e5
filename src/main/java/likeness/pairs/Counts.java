package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * How often each hash occurs, in a table that keeps no keys. Hashes that share a slot add up, so a count may be a
 * little high and is never low.
 */
final class Counts {
    private static final int FEWEST_BITS = 20;
    private static final int MOST_BITS = 27;

    private final int[] counts;
    private final int shift;

    /** Makes room for about this many occurrences. */
    Counts(long occurrences) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(occurrences / 2, Math.min(8 * occurrences, 1 << 21)));
        bits = Math.min(Math.max(bits, FEWEST_BITS), MOST_BITS);
        counts = new int[1 << bits];
        shift = Integer.SIZE - bits;
    }

    int slot(int hash) {
        return hash >>> shift;
    }

    /** Not safe from several threads, unless each keeps to slots of its own. */
    void add(int hash) {
        counts[slot(hash)]++;
    }

    void add(IntArrayList hashes) {
        for (int i = 0; i < hashes.size(); i++) {
            add(hashes.elements()[i]);
        }
    }

    /** Replaces each hash with its count, and gives the list's own array. */
    int[] of(IntArrayList hashes) {
        int[] found = hashes.elements();
        for (int i = 0; i < hashes.size(); i++) {
            found[i] = of(found[i]);
        }
        return found;
    }

    int of(int hash) {
        return counts[slot(hash)];
    }

    /** Replaces each number with the sum of those up to it. */
    static void accumulate(int[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            numbers[i] += numbers[i - 1];
        }
    }

    /** The count in each slot: the table itself, for a caller that takes it over. */
    int[] slots() {
        return counts;
    }
}
