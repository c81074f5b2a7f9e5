package likeness.compare;

import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * How often each term occurs: a hash table with linear probing, in which one {@code long} holds a term's hash in its
 * high 40 bits and its count in the rest. Safe from many threads once nothing more is added.
 */
final class TermCounts {
    static final int HASH_BITS = 40;

    private static final int COUNT_BITS = Long.SIZE - HASH_BITS;
    private static final long MOST_COUNTED = (1L << COUNT_BITS) - 1;
    private static final int FIRST_SLOTS = 1 << 10;

    private final int ignoredBits;
    private long[] entries = new long[FIRST_SLOTS];
    private int size;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private long readAhead;

    /** Tells terms apart by this many of the high bits of their hashes. */
    TermCounts(int significantBits) {
        ignoredBits = HASH_BITS - significantBits;
    }

    void addAll(LongArrayList hashes) {
        while (size + hashes.size() > entries.length / 4 * 3) {
            grow();
        }
        // The table is far larger than the cache. These reads do not wait for each other, as those of probing would.
        for (int i = 0; i < hashes.size(); i++) {
            readAhead += entries[homeOf(hashes.getLong(i) >>> ignoredBits)];
        }
        for (int i = 0; i < hashes.size(); i++) {
            long key = hashes.getLong(i) >>> ignoredBits;
            int slot = slotOf(key);
            long count = entries[slot] & MOST_COUNTED;
            size += count == 0 ? 1 : 0;
            entries[slot] = key << COUNT_BITS | Math.min(count + 1, MOST_COUNTED);
        }
    }

    int of(long hash) {
        return (int) (entries[slotOf(hash >>> ignoredBits)] & MOST_COUNTED);
    }

    /** The count of each hash. Far quicker than asking one by one, since the first reads do not wait for each other. */
    int[] ofAll(LongArrayList hashes) {
        int[] counts = new int[hashes.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = (int) entries[homeOf(hashes.getLong(i) >>> ignoredBits)];
        }
        for (int i = 0; i < counts.length; i++) {
            counts[i] = counts[i] == 0 ? 0 : of(hashes.getLong(i));
        }
        return counts;
    }

    private int homeOf(long key) {
        return (int) key & (entries.length - 1);
    }

    /** The slot that holds the key, or the empty one where it belongs. */
    private int slotOf(long key) {
        int slot = homeOf(key);
        while (entries[slot] >>> COUNT_BITS != key && entries[slot] != 0) {
            slot = (slot + 1) & (entries.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] old = entries;
        entries = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                entries[slotOf(entry >>> COUNT_BITS)] = entry;
            }
        }
    }
}
