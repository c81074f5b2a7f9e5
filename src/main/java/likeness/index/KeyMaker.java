package likeness.index;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import likeness.compare.EncodedProfiles;
import likeness.compare.EncodedQuery;
import likeness.compare.Idf;
import likeness.compare.Trigrams;
import likeness.compare.ValueCursor;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Chooses the blocking keys of profiles: rare values and words, pairs of commoner values, and trigrams. A profile keeps
 * its rarest. One maker serves one thread.
 */
final class KeyMaker {
    private static final int PAIRED_VALUES = 5;

    /** A value with more words than this spreads the same weight over them, so that it cannot drown a name. */
    private static final int FULL_WEIGHT_WORDS = 8;

    private static final int FULL_WEIGHT = 255;

    private static final int TRIGRAM_SHARE = 4;

    private static final int IDF_SHIFT = Integer.SIZE + Byte.SIZE;

    private final EncodedProfiles profiles;
    private final SearchEffort effort;
    private final int commonLevel;
    private final int crowdLevel;
    private final ValueCursor value = new ValueCursor();
    private final Trigrams trigrams = new Trigrams();

    /** The keys that a profile could have, packed to sort by rarity: from the high bits down, IDF, hash and weight. */
    private final LongArrayList offers = new LongArrayList();

    /** The values that are too common to be good keys alone: the IDF in the high 32 bits and the hash in the low. */
    private final LongArrayList common = new LongArrayList();

    private final long[] lastRoundWithTrigram = new long[Trigrams.SLOTS];
    private long round;
    private int[] hashes = new int[0];
    private byte[] weights = new byte[0];

    KeyMaker(EncodedProfiles profiles, SearchEffort effort) {
        this.profiles = profiles;
        this.effort = effort;
        Idf idf = new Idf(profiles.size());
        this.commonLevel = idf.level(Math.max(effort.visits() / 8, 2));
        this.crowdLevel = idf.level(effort.visits());
    }

    /** The keys of each block of profiles. */
    static List<Keys> ofAll(EncodedProfiles profiles, SearchEffort effort, Work work) {
        Scratch<KeyMaker> makers = new Scratch<>(() -> new KeyMaker(profiles, effort));
        return work.mapRanges(
                KeyIndex.STAGE,
                profiles.size(),
                EncodedProfiles.BLOCK_ROWS,
                (from, to) -> makers.apply(maker -> maker.of(from, to)));
    }

    Keys of(EncodedQuery query) {
        value.moveTo(query);
        offerAll();
        int count = keepBest(0);
        return new Keys(new int[] {0, count}, Arrays.copyOf(hashes, count), Arrays.copyOf(weights, count));
    }

    private Keys of(int from, int to) {
        int[] start = new int[to - from + 1];
        int count = 0;
        for (int profile = from; profile < to; profile++) {
            if (!profiles.isSurplusCopy(profile)) {
                value.moveTo(profiles, profile);
                offerAll();
                count = keepBest(count);
            }
            start[profile - from + 1] = count;
        }
        return new Keys(start, Arrays.copyOf(hashes, count), Arrays.copyOf(weights, count));
    }

    /** Offers the keys of the profile that the cursor stands at. */
    private void offerAll() {
        round++;
        offers.clear();
        common.clear();
        for (; value.hasValue(); value.next()) {
            if (value.isPlaceholder()) {
                continue;
            }
            int weight = FULL_WEIGHT * FULL_WEIGHT_WORDS / Math.max(value.words(), FULL_WEIGHT_WORDS);
            offerWords(weight);
            if (value.idf() <= commonLevel) {
                common.add((long) value.idf() << Integer.SIZE | Integer.toUnsignedLong(value.hash()));
            }
            if (effort.usesTrigrams()) {
                offerTrigrams(weight / TRIGRAM_SHARE);
            }
        }
        offerPairs();
    }

    private void offerWords(int weight) {
        boolean isOneOfItsWords = false;
        for (int word = 0; word < value.words(); word++) {
            isOneOfItsWords |= value.wordHash(word) == value.hash();
            if (!value.isRepeated(word) && isUseful(value.wordIdf(word))) {
                offer(value.wordHash(word), value.wordIdf(word), weight);
            }
        }
        if (!isOneOfItsWords && isUseful(value.idf())) {
            offer(value.hash(), value.idf(), FULL_WEIGHT);
        }
    }

    private boolean isUseful(int idf) {
        return idf < Idf.UNIQUE || effort.usesUniqueTerms();
    }

    private void offerTrigrams(int weight) {
        int[] slots = trigrams.of(value);
        for (int i = 0; i < value.length(); i++) {
            int trigram = slots[i];
            if (lastRoundWithTrigram[trigram] != round) {
                lastRoundWithTrigram[trigram] = round;
                offer(HashCommon.murmurHash3(trigram), profiles.trigramIdf()[trigram] * 3 / 4, weight);
            }
        }
    }

    private void offerPairs() {
        long[] values = common.elements();
        Arrays.sort(values, 0, common.size());
        for (int i = Math.max(0, common.size() - PAIRED_VALUES); i < common.size(); i++) {
            for (int j = i + 1; j < common.size(); j++) {
                int idf = (int) ((values[i] >>> Integer.SIZE) + (values[j] >>> Integer.SIZE));
                if (idf >= crowdLevel) {
                    offer(
                            HashCommon.murmurHash3((int) values[i] + (int) values[j]),
                            Math.min(idf, commonLevel),
                            FULL_WEIGHT);
                }
            }
        }
    }

    private void offer(int hash, int idf, int weight) {
        offers.add((long) idf << IDF_SHIFT | Integer.toUnsignedLong(hash) << Byte.SIZE | weight);
    }

    private int keepBest(int start) {
        long[] offered = offers.elements();
        if (offers.size() > effort.keys()) {
            Arrays.sort(offered, 0, offers.size());
        }
        hashes = IntArrays.grow(hashes, start + effort.keys());
        weights = ByteArrays.grow(weights, start + effort.keys());
        int count = start;
        for (int i = Math.max(0, offers.size() - effort.keys()); i < offers.size(); i++) {
            hashes[count] = (int) (offered[i] >>> Byte.SIZE);
            weights[count++] = (byte) offered[i];
        }
        return count;
    }
}
