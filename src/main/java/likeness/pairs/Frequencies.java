package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import likeness.work.Work;

/**
 * Counts the values and words of prepared profiles, and marks each with its rarity. The tables are far larger than the
 * cache, so a block's hashes are gathered first and then looked up in a loop whose reads do not wait for each other.
 */
final class Frequencies {
    private final PreparedProfiles profiles;
    private final Counts values;
    private final Counts words;

    /** Takes about how many values the profiles have. */
    Frequencies(PreparedProfiles profiles, long valueCount, Work work) {
        this.profiles = profiles;
        this.values = new Counts(valueCount);
        this.words = new Counts(values.slots().length);
        work.forEach(PreparedProfiles.STAGE, 2, task -> count(task == 0, work));
    }

    int of(ValueCursor value) {
        return values.of(value.factHash());
    }

    void mark(Census census, Work work) {
        Rarity rarity = new Rarity(profiles.size());
        work.forRanges(PreparedProfiles.STAGE, profiles.size(), PreparedProfiles.BLOCK_ROWS, (from, to) -> {
            PreparedProfiles.Block block = profiles.blockOf(from);
            int[] valueCounts = values.of(hashes(from, to, true, false));
            int[] wordCounts = words.of(hashes(from, to, false, false));
            int valuesSeen = 0;
            int wordsSeen = 0;
            ValueCursor value = new ValueCursor();
            for (int row = 0; row < to - from; row++) {
                for (value.moveTo(block, row); value.hasValue(); value.next()) {
                    int count = valueCounts[valuesSeen++];
                    value.mark(rarity.level(count)
                            | (census.isPlaceholder(value.label(), count) ? ValueCursor.PLACEHOLDER : 0));
                    for (int word = 0; word < value.words(); word++) {
                        value.markWord(word, rarity.level(wordCounts[wordsSeen++]));
                    }
                }
            }
        });
    }

    private void count(boolean ofValues, Work work) {
        for (int from = 0; from < profiles.size(); from += PreparedProfiles.BLOCK_ROWS) {
            work.report(PreparedProfiles.STAGE, (double) from / profiles.size());
            (ofValues ? values : words)
                    .add(hashes(from, Math.min(profiles.size(), from + PreparedProfiles.BLOCK_ROWS), ofValues, true));
        }
    }

    /** Those of one block's values or words. For counting, spare profiles and a profile's repeated words are left out. */
    private IntArrayList hashes(int from, int to, boolean ofValues, boolean forCounting) {
        IntArrayList hashes = new IntArrayList(profiles.blockOf(from).ints().length / ValueCursor.HEADER);
        ValueCursor value = new ValueCursor();
        for (int profile = from; profile < to; profile++) {
            if (forCounting && profiles.isSpare(profile)) {
                continue;
            }
            for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                if (ofValues) {
                    hashes.add(value.factHash());
                }
                for (int word = 0; !ofValues && word < value.words(); word++) {
                    if (!(forCounting && value.isRepeated(word))) {
                        hashes.add(value.wordHash(word));
                    }
                }
            }
        }
        return hashes;
    }
}
