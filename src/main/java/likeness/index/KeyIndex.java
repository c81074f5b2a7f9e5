package likeness.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.pairs.PrefixSums;
import likeness.work.Work;

/**
 * An inverted index: for each key, the posting list of the profiles that have it, in ascending order. Keys that hash to
 * one slot share a list, so an entry holds a tag as well: the profile is in its high bits, and as many bits of the key
 * as fit are in the rest. Immutable.
 */
final class KeyIndex {
    private static final int FEWEST_SLOT_BITS = 20;
    private static final int MOST_SLOT_BITS = 27;

    /** In entries. */
    private static final int CACHE_LINE = 16;

    static final String STAGE = "Indexing profiles";

    /**
     * Where the lists of consecutive keys are among the entries.
     *
     * @param checksum keeps the prefetching from being optimised away
     */
    record Lists(int firstKey, int[] starts, int[] sizes, int checksum) {
        static final Lists NONE = new Lists(0, new int[0], new int[0], 0);

        int start(int key) {
            return starts[key - firstKey];
        }

        int size(int key) {
            return sizes[key - firstKey];
        }
    }

    private final int slotBits;
    private final int[] start;
    private final int[] entries;
    private final int tagBits;
    private final float[] lengthNorms;

    /** Takes the keys of each block of profiles. */
    KeyIndex(List<Keys> keys, int profiles, Work work) {
        int total = Math.toIntExact(
                keys.stream().mapToLong(block -> block.hashes().length).sum());
        slotBits = slotBitsFor(total);
        start = new int[(1 << slotBits) + 1];
        // Prefetching reads the first entry even if there are no keys.
        entries = new int[Math.max(total, 1)];
        lengthNorms = new float[profiles];
        tagBits = Integer.numberOfLeadingZeros(profiles) - 1;
        for (Keys block : keys) {
            work.report(STAGE, 1);
            count(block);
        }
        PrefixSums.accumulate(start);
        for (int block = keys.size() - 1; block >= 0; block--) {
            work.report(STAGE, 1);
            post(keys.get(block), block * EncodedProfiles.BLOCK_ROWS);
        }
    }

    int profiles() {
        return lengthNorms.length;
    }

    /** The profile's {@link Keys#lengthNorm}. */
    float lengthNorm(int profile) {
        return lengthNorms[profile];
    }

    /**
     * Finds the lists of many keys, and prefetches the start of each. The reads do not wait for each other, so the
     * lists reach the cache far sooner than they would one by one. The result reuses the arrays of an earlier one.
     */
    Lists locate(int[] hashes, int from, int to, Lists spent) {
        int[] starts = IntArrays.grow(spent.starts(), to - from);
        int[] sizes = IntArrays.grow(spent.sizes(), to - from);
        for (int i = 0; i < to - from; i++) {
            int slot = slotOf(hashes[from + i]);
            starts[i] = start[slot];
            sizes[i] = start[slot + 1] - starts[i];
        }
        int checksum = 0;
        for (int i = 0; i < to - from; i++) {
            // All ones for a list of several entries, and else zero.
            int unlessAlone = (1 - sizes[i]) >> 31;
            checksum += entries[starts[i] & unlessAlone]
                    + entries[(starts[i] + Math.min(sizes[i] - 1, CACHE_LINE)) & unlessAlone];
        }
        return new Lists(from, starts, sizes, checksum);
    }

    /** Copies out the profiles of the entries whose tag is the key's, and tells how many they are. */
    int copy(int hash, int from, int to, int[] profiles) {
        int count = 0;
        for (int i = from; i < to; i++) {
            profiles[count] = entries[i] >>> tagBits;
            count += (tagOf(entries[i] ^ hash) - 1) >>> 31;
        }
        return count;
    }

    /** A few keys get at least eight slots each. Millions get one or half of one, to save memory. */
    private static int slotBitsFor(long keys) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(Math.max(keys / 2, Math.min(8 * keys, 1 << 21)));
        return Math.min(Math.max(bits, FEWEST_SLOT_BITS), MOST_SLOT_BITS);
    }

    private int slotOf(int hash) {
        return hash >>> (Integer.SIZE - slotBits);
    }

    private int tagOf(int hash) {
        return hash & ((1 << tagBits) - 1);
    }

    private void count(Keys block) {
        for (int hash : block.hashes()) {
            start[slotOf(hash)]++;
        }
    }

    /** Fills the lists from their ends, which leaves {@link #start} at their starts. */
    private void post(Keys block, int firstProfile) {
        for (int row = 0; row < block.rows(); row++) {
            lengthNorms[firstProfile + row] = block.lengthNorm(row);
        }
        int row = block.rows() - 1;
        for (int key = block.hashes().length - 1; key >= 0; key--) {
            while (block.start()[row] > key) {
                row--;
            }
            int hash = block.hashes()[key];
            entries[--start[slotOf(hash)]] = (firstProfile + row) << tagBits | tagOf(hash);
        }
    }
}
