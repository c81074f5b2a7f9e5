package likeness.pairs;

import java.util.Arrays;
import likeness.profile.Dataset;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * A dataset folded, split into words and marked with how rare each value and word is in it. A profile's values lie
 * together, so comparing two profiles of a million touches little memory. Read with a {@link ValueCursor}.
 */
public final class PreparedProfiles {
    static final int BLOCK_ROWS = 2048;

    private static final int USEFUL_COPIES = 16;
    private static final int CACHE_LINE = 64;
    private static final String STAGE = "Preparing profiles";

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

    public PreparedProfiles(Dataset dataset, Work work) {
        this.dataset = dataset;
        Scratch<BlockPacker> packers = new Scratch<>(() -> new BlockPacker(dataset));
        this.blocks = work.mapRanges(
                        STAGE, size(), BLOCK_ROWS, (from, to) -> packers.apply(packer -> packer.pack(from, to)))
                .toArray(Block[]::new);
        Counts values = new Counts(
                Arrays.stream(blocks).mapToLong(block -> block.ints().length).sum() / 6);
        Counts words = new Counts(values.slots().length);
        work.forEach(STAGE, 2, task -> count(task == 0 ? values : words, task == 0, work));
        Census census = new Census(this, values);
        this.trigramRarity = census.trigramRarity();
        Rarity rarity = new Rarity(size());
        work.forRanges(STAGE, size(), BLOCK_ROWS, (from, to) -> {
            ValueCursor value = new ValueCursor();
            for (int profile = from; profile < to; profile++) {
                for (value.moveTo(this, profile); value.hasValue(); value.next()) {
                    mark(value, values.of(value.factHash()), words, census, rarity);
                }
            }
        });
    }

    public Dataset dataset() {
        return dataset;
    }

    public int size() {
        return dataset.size();
    }

    /** The {@link Rarity} level of each of the {@link Trigrams}. Read only. */
    public byte[] trigramRarity() {
        return trigramRarity;
    }

    /** Whether the profile is one more of many identical ones, which teach nothing new and cluster anyway. */
    boolean isSpare(int profile) {
        return profile >= USEFUL_COPIES
                && dataset.fingerprint(profile) == dataset.fingerprint(profile - USEFUL_COPIES)
                && dataset.sourceOf(profile) == dataset.sourceOf(profile - USEFUL_COPIES);
    }

    Block blockOf(int profile) {
        return blocks[profile / BLOCK_ROWS];
    }

    private void count(Counts counts, boolean wholeValues, Work work) {
        ValueCursor value = new ValueCursor();
        for (int profile = 0; profile < size() && !work.isCancelled(); profile++) {
            if (!isSpare(profile)) {
                value.moveTo(this, profile);
                count(value, counts, wholeValues);
            }
        }
    }

    private static void count(ValueCursor value, Counts counts, boolean wholeValues) {
        for (; value.hasValue(); value.next()) {
            if (wholeValues) {
                counts.add(value.factHash());
                continue;
            }
            for (int word = 0; word < value.words(); word++) {
                if (!value.isRepeated(word)) {
                    counts.add(value.wordHash(word));
                }
            }
        }
    }

    private static void mark(ValueCursor value, int count, Counts words, Census census, Rarity rarity) {
        value.mark(rarity.level(count) | (census.isPlaceholder(value.label(), count) ? ValueCursor.PLACEHOLDER : 0));
        for (int word = 0; word < value.words(); word++) {
            value.markWord(word, rarity.level(words.of(value.wordHash(word))));
        }
    }
}
