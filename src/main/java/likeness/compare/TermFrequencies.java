package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Counts the values and words of prepared profiles, and marks each with its rarity. The tables are far larger than the
 * cache, so a block's hashes are gathered first and then looked up in a loop whose reads do not wait for each other.
 */
final class TermFrequencies {
    private final EncodedProfiles profiles;
    private final CountSketch values;
    private final CountSketch words;
    private final Scratch<IntArrayList> buffers = new Scratch<>(IntArrayList::new);

    /** Takes about how many values the profiles have. */
    TermFrequencies(EncodedProfiles profiles, long valueCount, Work work) {
        this.profiles = profiles;
        this.values = new CountSketch(valueCount);
        this.words = new CountSketch(values.slots().length);
        work.forEach(EncodedProfiles.STAGE, 2, task -> count(task == 0, work));
    }

    int of(ValueCursor value) {
        return values.of(value.fieldValueHash());
    }

    void mark(SampleStatistics census, Work work) {
        Idf rarity = new Idf(profiles.size());
        work.forRanges(
                EncodedProfiles.STAGE,
                profiles.size(),
                EncodedProfiles.BLOCK_ROWS,
                (from, to) -> buffers.accept(buffer -> {
                    markValues(from, to, values.of(gather(from, to, true, false, buffer)), census, rarity);
                    markWords(from, to, words.of(gather(from, to, false, false, buffer)), rarity);
                }));
    }

    private void markValues(int from, int to, int[] counts, SampleStatistics census, Idf rarity) {
        ValueCursor value = new ValueCursor();
        int seen = 0;
        for (int profile = from; profile < to; profile++) {
            for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                int count = counts[seen++];
                value.mark(rarity.level(count) | (census.isPlaceholder(value, count) ? ValueCursor.PLACEHOLDER : 0));
            }
        }
    }

    private void markWords(int from, int to, int[] counts, Idf rarity) {
        ValueCursor value = new ValueCursor();
        int seen = 0;
        for (int profile = from; profile < to; profile++) {
            for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                for (int word = 0; word < value.words(); word++) {
                    value.markWord(word, rarity.level(counts[seen++]));
                }
            }
        }
    }

    private void count(boolean ofValues, Work work) {
        IntArrayList buffer = new IntArrayList();
        for (int from = 0; from < profiles.size(); from += EncodedProfiles.BLOCK_ROWS) {
            work.report(EncodedProfiles.STAGE, (double) from / profiles.size());
            int to = Math.min(profiles.size(), from + EncodedProfiles.BLOCK_ROWS);
            (ofValues ? values : words).add(gather(from, to, ofValues, true, buffer));
        }
    }

    /** Fills the list with the hashes of values or of words. For counting, spare profiles and repeated words are left out. */
    private IntArrayList gather(int from, int to, boolean ofValues, boolean forCounting, IntArrayList hashes) {
        hashes.clear();
        ValueCursor value = new ValueCursor();
        for (int profile = from; profile < to; profile++) {
            if (forCounting && profiles.isSpare(profile)) {
                continue;
            }
            for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                if (ofValues) {
                    hashes.add(value.fieldValueHash());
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
