package likeness.compare;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import likeness.compare.EncodedProfiles.Block;
import likeness.work.Work;

/**
 * How often each value occurs under its field and each word anywhere in a list, and the IDF that follows from that.
 * Immutable. It is large, so {@link EncodedProfiles} marks its profiles with it and lets it go.
 */
final class TermFrequencies {
    /**
     * A list that packs into fewer ints than this is counted by the high bits of its hashes alone. So few terms rarely
     * share those, and the scores that its saved models gave rest on these counts.
     */
    private static final int SMALL_LIST = 1 << 17;

    private static final int SMALL_LIST_VALUE_BITS = 20;
    private static final int SMALL_LIST_WORD_BITS = 22;

    private final TermCounts values;
    private final TermCounts words;
    private final Idf idf;
    private final SampleStatistics sample;

    TermFrequencies(EncodedProfiles profiles, Work work) {
        boolean isSmall = profiles.packedInts() < SMALL_LIST;
        values = new TermCounts(isSmall ? SMALL_LIST_VALUE_BITS : TermCounts.HASH_BITS);
        words = new TermCounts(isSmall ? SMALL_LIST_WORD_BITS : TermCounts.HASH_BITS);
        idf = new Idf(profiles.size());
        work.forEach(EncodedProfiles.STAGE, 2, task -> count(profiles, task == 0, work));
        sample = new SampleStatistics(profiles, values);
    }

    byte[] trigramIdf() {
        return sample.trigramIdf();
    }

    /**
     * Writes the IDF of each value and word into the block, and flags its placeholders.
     *
     * @param isCounted whether the block is part of the list; if not, each of its values occurs once more than counted
     */
    void mark(Block block, boolean isCounted) {
        LongArrayList valueHashes = new LongArrayList();
        LongArrayList wordHashes = new LongArrayList();
        ValueCursor value = new ValueCursor();
        for (value.moveToAll(block); value.hasValue(); value.next()) {
            valueHashes.add(value.fieldValueHash());
            for (int word = 0; word < value.words(); word++) {
                wordHashes.add(value.longWordHash(word));
            }
        }
        int[] valueCounts = values.ofAll(valueHashes);
        int[] wordCounts = words.ofAll(wordHashes);
        int nextValue = 0;
        int nextWord = 0;
        for (value.moveToAll(block); value.hasValue(); value.next()) {
            int count = valueCounts[nextValue++] + (isCounted ? 0 : 1);
            value.mark(idf.level(count) | (sample.isPlaceholder(value, count) ? ValueCursor.PLACEHOLDER : 0));
            for (int word = 0; word < value.words(); word++) {
                value.markWord(word, idf.level(wordCounts[nextWord++]));
            }
        }
    }

    /** Surplus copies of a profile are not counted, and a word counts once for each profile. */
    private void count(EncodedProfiles profiles, boolean ofValues, Work work) {
        LongArrayList hashes = new LongArrayList();
        ValueCursor value = new ValueCursor();
        for (int from = 0; from < profiles.size(); from += EncodedProfiles.BLOCK_ROWS) {
            work.report(EncodedProfiles.STAGE, (double) from / profiles.size());
            hashes.clear();
            for (int profile = from;
                    profile < Math.min(profiles.size(), from + EncodedProfiles.BLOCK_ROWS);
                    profile++) {
                if (!profiles.isSurplusCopy(profile)) {
                    value.moveTo(profiles, profile);
                    gather(value, ofValues, hashes);
                }
            }
            (ofValues ? values : words).addAll(hashes);
        }
    }

    private static void gather(ValueCursor value, boolean ofValues, LongArrayList hashes) {
        for (; value.hasValue(); value.next()) {
            if (ofValues) {
                hashes.add(value.fieldValueHash());
            }
            for (int word = 0; !ofValues && word < value.words(); word++) {
                if (!value.isRepeated(word)) {
                    hashes.add(value.longWordHash(word));
                }
            }
        }
    }
}
