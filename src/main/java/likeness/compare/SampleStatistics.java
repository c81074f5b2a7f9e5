package likeness.compare;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import likeness.text.FoldedWords;

/** What a sample of the profiles shows: how rare each trigram is, and how common a placeholder must be. */
final class SampleStatistics {
    private static final int SAMPLE = 16_384;

    /**
     * A placeholder is this many times as common as its field's tenth commonest value, far more than Zipf's law allows.
     */
    private static final int OUTLIER = 20;

    private static final int RANK = 10;
    private static final int FEWEST_DISTINCT = 30;
    private static final int FEWEST_COPIES = 50;
    private static final int SHORTEST_FILLER = 7;

    private final byte[] trigramIdf = new byte[Trigrams.SLOTS];
    private final long[] placeholderCount;

    /** Profiles are numbered by a hash, so the first ones are a fair sample. */
    SampleStatistics(EncodedProfiles profiles, TermCounts counts) {
        Trigrams trigrams = new Trigrams();
        int[] trigramCounts = new int[Trigrams.SLOTS];
        List<Int2IntMap> values = Stream.<Int2IntMap>generate(Int2IntOpenHashMap::new)
                .limit(profiles.dataset().fields().size())
                .toList();
        ValueCursor value = new ValueCursor();
        int sampled = 0;
        for (int profile = 0; profile < profiles.size() && sampled < SAMPLE; profile++) {
            if (!profiles.isSurplusCopy(profile)) {
                sampled++;
                for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                    values.get(value.field()).put(value.hash(), counts.of(value.fieldValueHash()));
                    int[] slots = trigrams.of(value);
                    for (int i = 0; i < value.length(); i++) {
                        trigramCounts[slots[i]]++;
                    }
                }
            }
        }
        Idf idf = new Idf(sampled);
        for (int slot = 0; slot < trigramCounts.length; slot++) {
            trigramIdf[slot] = (byte) idf.level(trigramCounts[slot]);
        }
        placeholderCount =
                values.stream().mapToLong(SampleStatistics::placeholderCount).toArray();
    }

    byte[] trigramIdf() {
        return trigramIdf;
    }

    boolean isPlaceholder(ValueCursor value, int count) {
        return count >= placeholderCount[value.field()] || (count > 1 && isFiller(value));
    }

    /** One digit many times over is what people type into a field that they must fill, however short the list. */
    private static boolean isFiller(ValueCursor value) {
        if (value.length() < SHORTEST_FILLER || !value.isOneBytePerCharacter()) {
            return false;
        }
        int end = value.start() + value.length();
        return Arrays.equals(value.text(), value.start(), end - 1, value.text(), value.start() + 1, end)
                && FoldedWords.isDigit(value.text()[value.start()]);
    }

    private static long placeholderCount(Int2IntMap countOfValue) {
        if (countOfValue.size() < FEWEST_DISTINCT) {
            return Long.MAX_VALUE;
        }
        int[] counts = countOfValue.values().toIntArray();
        Arrays.sort(counts);
        return Math.max(FEWEST_COPIES, (long) OUTLIER * counts[counts.length - RANK]);
    }
}
