package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.Stream;

/**
 * Measures the words and trigrams that profiles share with one left profile, which is filed once for all of them. Each
 * word and trigram of it has a mask of the labels that it stands under, counted round at 64.
 */
final class OverlapMeter {
    private static final int FREQUENT_ONE_IN = 400;

    private final PreparedProfiles profiles;
    private final byte[] trigramRarity;
    private final WordTable leftWords = new WordTable();
    private final long[] leftTrigrams = new long[Trigrams.SLOTS];
    private final long[] rightTrigrams = new long[Trigrams.SLOTS];
    private final IntArrayList leftUsed = new IntArrayList();
    private final Overlaps[] ofLabel;
    private final Overlaps whole = new Overlaps();
    private final ValueCursor value = new ValueCursor();
    private final WordTable rightWords = new WordTable();
    private final IntArrayList leftFrequent = new IntArrayList();
    private final IntArrayList lone = new IntArrayList();
    private final int frequentLevel;
    private int[] rightUsed = new int[0];
    private int rightUsedCount;

    OverlapMeter(PreparedProfiles profiles) {
        this.profiles = profiles;
        this.trigramRarity = profiles.trigramRarity();
        this.frequentLevel = new Rarity(profiles.size()).level(Math.max(profiles.size() / FREQUENT_ONE_IN, 8));
        this.ofLabel = Stream.generate(Overlaps::new)
                .limit(profiles.dataset().labels().size())
                .toArray(Overlaps[]::new);
    }

    void setLeft(int profile) {
        for (int i = 0; i < leftUsed.size(); i++) {
            leftTrigrams[leftUsed.getInt(i)] = 0;
        }
        leftUsed.clear();
        leftWords.clear();
        leftFrequent.clear();
        whole.clear();
        int label = -1;
        for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
            if (value.label() != label) {
                label = value.label();
                ofLabel[label].clear();
            }
            if (!value.isPlaceholder()) {
                fileWords(ofLabel[label], 1L << label);
                fileTrigrams(ofLabel[label].trigrams(), 1L << label);
            }
        }
    }

    void setRight(int profile) {
        whole.clearRight();
        rightWords.clear();
        lone.clear();
        int label = -1;
        for (value.moveTo(profiles, profile); value.hasValue(); value.next()) {
            if (value.label() != label) {
                label = value.label();
                ofLabel[label].clearRight();
            }
            if (!value.isPlaceholder()) {
                meetWords(ofLabel[label], label);
                meetTrigrams(ofLabel[label].trigrams(), label);
            }
        }
        for (int i = 0; i < rightUsedCount; i++) {
            rightTrigrams[rightUsed[i]] = 0;
        }
        rightUsedCount = 0;
        for (int i = 0; i < leftFrequent.size(); i++) {
            if (rightWords.mask(leftFrequent.getInt(i)) == 0) {
                lone.add(leftFrequent.getInt(i));
            }
        }
    }

    IntArrayList loneWords() {
        return lone;
    }

    /** Meaningful for a label that both profiles have. */
    Overlaps under(int label) {
        return ofLabel[label];
    }

    Overlaps whole() {
        return whole;
    }

    private void fileWords(Overlaps overlaps, long labelBit) {
        for (int word = 0; word < value.words(); word++) {
            int weight = value.wordRarity(word);
            int digitWeight = value.hasDigit(word) ? weight : 0;
            overlaps.words().addLeft(weight);
            overlaps.digitWords().addLeft(digitWeight);
            if (leftWords.add(value.wordHash(word), labelBit) == 0) {
                whole.words().addLeft(weight);
                whole.digitWords().addLeft(digitWeight);
                if (weight <= frequentLevel) {
                    leftFrequent.add(value.wordHash(word));
                }
            }
        }
    }

    private void fileTrigrams(Overlap overlap, long labelBit) {
        for (int i = 0; i < value.length(); i++) {
            int trigram = Trigrams.at(value.text(), value.start(), value.length(), i);
            long labels = leftTrigrams[trigram];
            if (labels == 0) {
                leftUsed.add(trigram);
                whole.trigrams().addLeft(trigramRarity[trigram]);
            }
            if ((labels & labelBit) == 0) {
                leftTrigrams[trigram] = labels | labelBit;
                overlap.addLeft(trigramRarity[trigram]);
            }
        }
    }

    private void meetWords(Overlaps overlaps, int label) {
        for (int word = 0; word < value.words(); word++) {
            long labels = leftWords.mask(value.wordHash(word));
            int weight = value.wordRarity(word);
            int digitWeight = value.hasDigit(word) ? weight : 0;
            overlaps.words().addRight(weight, (int) (labels >>> label) & 1);
            overlaps.digitWords().addRight(digitWeight, (int) (labels >>> label) & 1);
            if (!value.isRepeated(word)) {
                whole.words().addRight(weight, isAny(labels));
                whole.digitWords().addRight(digitWeight, isAny(labels));
                if (weight <= frequentLevel && labels == 0) {
                    lone.add(value.wordHash(word));
                } else if (weight <= frequentLevel) {
                    rightWords.add(value.wordHash(word), 1);
                }
            }
        }
    }

    private void meetTrigrams(Overlap overlap, int label) {
        int length = value.length();
        if (rightUsed.length < rightUsedCount + length) {
            rightUsed = IntArrays.grow(rightUsed, rightUsedCount + length);
        }
        for (int i = 0; i < length; i++) {
            int trigram = Trigrams.at(value.text(), value.start(), length, i);
            long labels = leftTrigrams[trigram];
            long earlier = rightTrigrams[trigram];
            rightTrigrams[trigram] = earlier | 1L << label;
            rightUsed[rightUsedCount + i] = trigram;
            int weight = trigramRarity[trigram];
            overlap.addRight(weight * ((int) (~earlier >>> label) & 1), (int) (labels >>> label) & 1);
            whole.trigrams().addRight(weight * (1 - isAny(earlier)), isAny(labels));
        }
        rightUsedCount += length;
    }

    /** 1 or 0, with no branch for the processor to guess wrong. */
    private static int isAny(long mask) {
        return (int) ((mask | -mask) >>> 63);
    }
}
