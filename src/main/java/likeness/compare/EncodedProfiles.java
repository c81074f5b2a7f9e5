package likeness.compare;

import java.util.Arrays;
import java.util.function.Consumer;
import likeness.pairs.Pair;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * A dataset folded, standardised by type, split into words and marked with the IDF of each value and word. A profile's values lie
 * together, so comparing two profiles of a million touches little memory. Read with a {@link ValueCursor}.
 */
public final class EncodedProfiles {
    public static final int BLOCK_ROWS = 2048;

    private static final int USEFUL_COPIES = 16;
    private static final int CACHE_LINE = 64;
    private static final int AHEAD = 32;
    static final String STAGE = "Preparing profiles";

    /**
     * Consecutive profiles, packed.
     *
     * @param starts for each profile, where it starts in the ints and in the bytes; last, where the ints end
     */
    record Block(int[] starts, int[] ints, byte[] bytes) {
        /** Prefetches the row, by reading from the cache lines that hold it. The result means nothing. */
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
    private final Schema schema;
    private final Block[] blocks;
    private final byte[] trigramIdf;

    public EncodedProfiles(Dataset dataset, Schema schema, Work work) {
        this(dataset, schema, work, frequencies -> {});
    }

    /** Hands over the term frequencies, which are too large to keep unless queries will be encoded. */
    EncodedProfiles(Dataset dataset, Schema schema, Work work, Consumer<TermFrequencies> keeper) {
        this.dataset = dataset;
        this.schema = schema;
        Scratch<ProfileEncoder> encoders = new Scratch<>(() -> new ProfileEncoder(dataset, schema));
        this.blocks = work.mapRanges(
                        STAGE, size(), BLOCK_ROWS, (from, to) -> encoders.apply(encoder -> encoder.pack(from, to)))
                .toArray(Block[]::new);
        TermFrequencies frequencies = new TermFrequencies(this, work);
        this.trigramIdf = frequencies.trigramIdf();
        work.forEach(STAGE, blocks.length, block -> frequencies.mark(blocks[block], true));
        keeper.accept(frequencies);
    }

    public Dataset dataset() {
        return dataset;
    }

    public Schema schema() {
        return schema;
    }

    public int size() {
        return dataset.size();
    }

    /** The {@link Idf} level of each of the {@link Trigrams}. Read only. */
    public byte[] trigramIdf() {
        return trigramIdf;
    }

    /**
     * Whether many identical profiles of its source precede this one. It teaches nothing new, and joins them anyway.
     */
    public boolean isSurplusCopy(int profile) {
        return profile - dataset.firstCopy(profile) >= USEFUL_COPIES
                && dataset.sourceOf(profile) == dataset.sourceOf(profile - USEFUL_COPIES)
                && dataset.blockOf(profile) == dataset.blockOf(profile - USEFUL_COPIES);
    }

    /**
     * For a list of {@link Pair}s that is walked in order. At every few, it reads a little of the next right profiles, in
     * loops whose reads do not wait for each other. The result means nothing.
     */
    int prefetch(long[] pairs, int index) {
        int sum = 0;
        if (index % AHEAD == 0) {
            int end = Math.min(pairs.length, index + AHEAD);
            for (int i = index; i < end; i++) {
                sum += blockOf(Pair.right(pairs[i])).starts()[2 * (Pair.right(pairs[i]) % BLOCK_ROWS)];
            }
            for (int i = index; i < end; i++) {
                sum += blockOf(Pair.right(pairs[i])).touch(Pair.right(pairs[i]) % BLOCK_ROWS);
            }
        }
        return sum;
    }

    long packedInts() {
        return Arrays.stream(blocks).mapToLong(block -> block.ints().length).sum();
    }

    Block blockOf(int profile) {
        return blocks[profile / BLOCK_ROWS];
    }
}
