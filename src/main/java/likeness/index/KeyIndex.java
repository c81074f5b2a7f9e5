package likeness.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.pairs.PrefixSums;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * The profiles under each key, in ascending order. Keys that share a slot share a list, in which an entry is a profile
 * followed by as many bits of its key as there is room for.
 */
final class KeyIndex {
    private static final int FEWEST_SLOT_BITS = 20;
    private static final int MOST_SLOT_BITS = 27;

    /** In entries. */
    private static final int CACHE_LINE = 16;

    private static final String STAGE = "Indexing profiles";

    /**
     * Where the lists of consecutive keys are among the entries.
     *
     * @param checksum keeps the reading ahead from being optimised away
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

    private final List<KeyMaker.Keys> keys;
    private final int slotBits;
    private final int[] start;
    private final int[] entries;
    private final int tagBits;

    KeyIndex(EncodedProfiles profiles, SearchEffort effort, Work work) {
        Scratch<KeyMaker> makers = new Scratch<>(() -> new KeyMaker(profiles, effort));
        keys = work.mapRanges(
                STAGE,
                profiles.size(),
                EncodedProfiles.BLOCK_ROWS,
                (from, to) -> makers.apply(maker -> maker.make(from, to)));
        int total = Math.toIntExact(
                keys.stream().mapToLong(block -> block.hashes().length).sum());
        slotBits = slotBitsFor(total);
        start = new int[1 << slotBits];
        entries = new int[total];
        tagBits = Integer.numberOfLeadingZeros(profiles.size()) - 1;
        for (KeyMaker.Keys block : keys) {
            work.report(STAGE, 1);
            count(block);
        }
        PrefixSums.accumulate(start);
        for (int block = keys.size() - 1; block >= 0; block--) {
            work.report(STAGE, 1);
            file(keys.get(block), block * EncodedProfiles.BLOCK_ROWS);
        }
    }

    KeyMaker.Keys keysOfBlock(int block) {
        return keys.get(block);
    }

    /**
     * Finds the lists of many keys, and reads the start of each. The reads do not wait for each other, so the lists reach
     * the cache far sooner than they would one by one. The result takes over the arrays of an earlier one.
     */
    Lists locate(int[] hashes, int from, int to, Lists spent) {
        int[] starts = IntArrays.grow(spent.starts(), to - from);
        int[] sizes = IntArrays.grow(spent.sizes(), to - from);
        for (int i = 0; i < to - from; i++) {
            int slot = slotOf(hashes[from + i]);
            starts[i] = start[slot];
            sizes[i] = (slot + 1 < start.length ? start[slot + 1] : entries.length) - starts[i];
        }
        int checksum = 0;
        for (int i = 0; i < to - from; i++) {
            int unlessAlone = (1 - sizes[i]) >> 31;
            checksum += entries[starts[i] & unlessAlone]
                    + entries[(starts[i] + Math.min(sizes[i] - 1, CACHE_LINE)) & unlessAlone];
        }
        return new Lists(from, starts, sizes, checksum);
    }

    /** Copies the key's profiles among these entries, and tells how many they are. */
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

    private void count(KeyMaker.Keys block) {
        for (int hash : block.hashes()) {
            start[slotOf(hash)]++;
        }
    }

    private void file(KeyMaker.Keys block, int firstProfile) {
        int row = block.start().length - 2;
        for (int key = block.hashes().length - 1; key >= 0; key--) {
            while (block.start()[row] > key) {
                row--;
            }
            int hash = block.hashes()[key];
            entries[--start[slotOf(hash)]] = (firstProfile + row) << tagBits | tagOf(hash);
        }
    }
}
