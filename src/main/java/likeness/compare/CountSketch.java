package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * How often each hash occurs, in a table that keeps no keys. Hashes that share a slot add up, so a count may be a
 * little high and is never low.
 */
public final class CountSketch {
    private static final int FEWEST_BITS = 20;
    private static final int MOST_BITS = 27;

    private final int[] counts;
    private final int shift;

    /** Makes room for about this many occurrences. */
    public CountSketch(long occurrences) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(occurrences / 2, Math.min(8 * occurrences, 1 << 21)));
        bits = Math.min(Math.max(bits, FEWEST_BITS), MOST_BITS);
        counts = new int[1 << bits];
        shift = Integer.SIZE - bits;
    }

    public int slot(int hash) {
        return hash >>> shift;
    }

    /** Not safe from several threads, unless each keeps to slots of its own. */
    public void add(int hash) {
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

    /** The count in each slot: the table itself, for a caller that takes it over. */
    public int[] slots() {
        return counts;
    }
}
