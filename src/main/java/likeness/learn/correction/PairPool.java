package likeness.learn.correction;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.compare.EncodedProfiles;
import likeness.compare.ValueCursor;
import likeness.learn.evidence.ImportanceSample;
import likeness.pairs.Pair;
import likeness.score.evidence.EvidenceScoring;

/**
 * The pairs that questions are chosen from: a sample of the links that favours the doubtful, and pairs that candidate
 * search left out, in case the list is meant in a way that makes them matches.
 *
 * @param counts how many of the list's pairs each stands for
 */
record PairPool(long[] pairs, float[] counts) {
    private static final int LINKS = 4000;
    private static final int LEFT_OUT = 400;
    private static final int SEARCHED_PROFILES = 3000;

    static PairPool of(EvidenceScoring scoring) {
        EvidenceScoring.Odds odds = scoring.odds();
        ImportanceSample sample = ImportanceSample.doubtful(new float[odds.pairs().length], odds.last(), LINKS);
        long[] pairs = LongStream.concat(Arrays.stream(sample.of(odds.pairs())), leftOut(scoring))
                .toArray();
        float[] counts = Arrays.copyOf(sample.counts(), pairs.length);
        Arrays.fill(counts, sample.counts().length, counts.length, 1);
        return new PairPool(pairs, counts);
    }

    /** Pairs that share one value and were not compared. */
    private static LongStream leftOut(EvidenceScoring scoring) {
        EncodedProfiles profiles = scoring.evidence().profiles();
        Long2IntMap lastWith = new Long2IntOpenHashMap();
        LongSet found = new LongOpenHashSet();
        ValueCursor value = new ValueCursor();
        for (int profile = 0; profile < Math.min(profiles.size(), SEARCHED_PROFILES); profile++) {
            for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
                long key = (long) value.hash() << Integer.SIZE | value.field();
                int other = lastWith.getOrDefault(key, profile);
                lastWith.put(key, profile);
                if (other != profile
                        && !value.isPlaceholder()
                        && scoring.evidence().linkType().allows(profiles.dataset(), other, profile)
                        && Arrays.binarySearch(scoring.odds().pairs(), Pair.of(other, profile)) < 0) {
                    found.add(Pair.of(other, profile));
                }
            }
        }
        long[] all = found.longStream().sorted().toArray();
        return IntStream.iterate(0, i -> i < all.length, i -> i + 1 + all.length / LEFT_OUT)
                .mapToLong(i -> all[i]);
    }
}
