package likeness.index;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.compare.EncodedProfiles;
import likeness.compare.Idf;
import likeness.compare.Trigrams;
import likeness.compare.ValueCursor;

/** Chooses the keys that profiles are filed under: rare values and words, pairs of commoner values, and trigrams. */
final class KeyMaker {
    private static final int PAIRED_VALUES = 5;

    /** A value with more words than this spreads the same weight over them, so that it cannot drown a name. */
    private static final int FULL_WEIGHT_WORDS = 8;

    private static final int FULL_WEIGHT = 255;

    private static final int TRIGRAM_SHARE = 4;

    /**
     * The keys of consecutive profiles.
     *
     * @param weights from 0 to 255, before idf
     */
    record Keys(int[] start, int[] hashes, byte[] weights) {}

    private final EncodedProfiles profiles;
    private final SearchEffort effort;
    private final int commonLevel;
    private final int crowdLevel;
    private final ValueCursor value = new ValueCursor();
    private final Trigrams trigrams = new Trigrams();
    private final LongArrayList offers = new LongArrayList();
    private final LongArrayList common = new LongArrayList();
    private final int[] lastProfileWithTrigram = new int[Trigrams.SLOTS];
    private int[] hashes = new int[0];
    private byte[] weights = new byte[0];

    KeyMaker(EncodedProfiles profiles, SearchEffort effort) {
        this.profiles = profiles;
        this.effort = effort;
        Idf idf = new Idf(profiles.size());
        this.commonLevel = idf.level(Math.max(effort.visits() / 8, 2));
        this.crowdLevel = idf.level(effort.visits());
    }

    Keys make(int from, int to) {
        int[] start = new int[to - from + 1];
        int count = 0;
        for (int profile = from; profile < to; profile++) {
            if (!profiles.isSurplusCopy(profile)) {
                offerAll(profile);
                count = keepBest(count);
            }
            start[profile - from + 1] = count;
        }
        return new Keys(start, Arrays.copyOf(hashes, count), Arrays.copyOf(weights, count));
    }

    private void offerAll(int profile) {
        offers.clear();
        common.clear();
        for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
            if (value.isPlaceholder()) {
                continue;
            }
            int weight = FULL_WEIGHT * FULL_WEIGHT_WORDS / Math.max(value.words(), FULL_WEIGHT_WORDS);
            offerWords(weight);
            if (value.idf() <= commonLevel) {
                common.add((long) value.idf() << Integer.SIZE | Integer.toUnsignedLong(value.hash()));
            }
            if (effort.affordsTrigrams()) {
                offerTrigrams(profile, weight / TRIGRAM_SHARE);
            }
        }
        offerPairs();
    }

    private void offerWords(int weight) {
        boolean isOneOfItsWords = false;
        for (int word = 0; word < value.words(); word++) {
            isOneOfItsWords |= value.wordHash(word) == value.hash();
            if (!value.isRepeated(word) && value.wordIdf(word) < Idf.UNIQUE) {
                offer(value.wordHash(word), value.wordIdf(word), weight);
            }
        }
        if (!isOneOfItsWords && value.idf() < Idf.UNIQUE) {
            offer(value.hash(), value.idf(), FULL_WEIGHT);
        }
    }

    private void offerTrigrams(int profile, int weight) {
        int[] slots = trigrams.of(value);
        for (int i = 0; i < value.length(); i++) {
            int trigram = slots[i];
            if (lastProfileWithTrigram[trigram] != profile + 1) {
                lastProfileWithTrigram[trigram] = profile + 1;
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
        offers.add((long) idf << 40 | Integer.toUnsignedLong(hash) << Byte.SIZE | weight);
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
