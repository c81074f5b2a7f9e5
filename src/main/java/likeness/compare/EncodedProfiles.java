package likeness.compare;

import java.util.Arrays;
import likeness.store.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * A dataset folded, split into words and marked with how rare each value and word is in it. A profile's values lie
 * together, so comparing two profiles of a million touches little memory. Read with a {@link ValueCursor}.
 */
public final class EncodedProfiles {
    public static final int BLOCK_ROWS = 2048;

    private static final int USEFUL_COPIES = 16;
    private static final int CACHE_LINE = 64;
    private static final int NUMBERS_PER_VALUE = 6;
    static final String STAGE = "Preparing profiles";

    /**
     * Consecutive profiles, packed.
     *
     * @param starts for each, where it starts in the numbers and in the bytes; last, where the numbers end
     */
    record Block(int[] starts, int[] ints, byte[] bytes) {
        /** Reads from each stretch of memory that holds the row. The result means nothing. */
        int touch(int row) {
            int first = starts[2 * row];
            int last = starts[2 * row + 2] - 1;
            int text = starts[2 * row + 1];
            return last < first
                    ? 0
                    : ints[first]
                            + ints[(first + last) >>> 1]
                            + ints[last]
                            + bytes[text]
                            + bytes[Math.min(text + CACHE_LINE, bytes.length - 1)];
        }
    }

    private final Dataset dataset;
    private final Block[] blocks;
    private final byte[] trigramRarity;

    public EncodedProfiles(Dataset dataset, Work work) {
        this.dataset = dataset;
        Scratch<ProfileEncoder> packers = new Scratch<>(() -> new ProfileEncoder(dataset));
        this.blocks = work.mapRanges(
                        STAGE, size(), BLOCK_ROWS, (from, to) -> packers.apply(packer -> packer.pack(from, to)))
                .toArray(Block[]::new);
        long valueCount =
                Arrays.stream(blocks).mapToLong(block -> block.ints().length).sum() / NUMBERS_PER_VALUE;
        TermFrequencies frequencies = new TermFrequencies(this, valueCount, work);
        SampleStatistics census = new SampleStatistics(this, frequencies);
        this.trigramRarity = census.trigramRarity();
        frequencies.mark(census, work);
    }

    public Dataset dataset() {
        return dataset;
    }

    public int size() {
        return dataset.size();
    }

    /** The {@link Idf} level of each of the {@link Trigrams}. Read only. */
    public byte[] trigramRarity() {
        return trigramRarity;
    }

    /** Whether the profile is one more of many identical ones, which teach nothing new and cluster anyway. */
    public boolean isSpare(int profile) {
        return profile >= USEFUL_COPIES
                && dataset.fingerprint(profile) == dataset.fingerprint(profile - USEFUL_COPIES)
                && dataset.sourceOf(profile) == dataset.sourceOf(profile - USEFUL_COPIES);
    }

    Block blockOf(int profile) {
        return blocks[profile / BLOCK_ROWS];
    }
}
