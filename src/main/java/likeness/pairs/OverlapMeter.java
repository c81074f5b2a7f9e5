package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.Stream;

/**
 * Measures the words and trigrams that profiles share with one left profile, which is filed once for all of them. Each
 * word of it has a mask of the labels that it stands under, counted round at 64.
 */
final class OverlapMeter {
    private static final int FREQUENT_ONE_IN = 400;

    private final TrigramMeter trigrams;
    private final WordTable leftWords = new WordTable();
    private final Overlaps[] ofLabel;
    private final Overlaps whole = new Overlaps();
    private final ValueCursor value = new ValueCursor();
    private final WordTable rightWords = new WordTable();
    private final IntArrayList leftFrequent = new IntArrayList();
    private final IntArrayList lone = new IntArrayList();
    private final int frequentLevel;

    OverlapMeter(PreparedProfiles profiles) {

        this.trigrams = new TrigramMeter(profiles.trigramRarity());
        this.frequentLevel = new Rarity(profiles.size()).level(Math.max(profiles.size() / FREQUENT_ONE_IN, 8));
        this.ofLabel = Stream.generate(Overlaps::new)
                .limit(profiles.dataset().labels().size())
                .toArray(Overlaps[]::new);
    }

    void setLeft(ValueCursor profile) {
        trigrams.clearLeft();
        leftWords.clear();
        leftFrequent.clear();
        whole.clear();
        int label = -1;
        for (value.moveTo(profile); value.hasValue(); value.next()) {
            if (value.label() != label) {
                label = value.label();
                ofLabel[label].clear();
            }
            if (!value.isPlaceholder()) {
                fileWords(ofLabel[label], 1L << label);
                trigrams.file(value, ofLabel[label].trigrams(), whole.trigrams());
            }
        }
    }

    void setRight(ValueCursor profile) {
        whole.clearRight();
        trigrams.nextRight();
        rightWords.clear();
        lone.clear();
        int label = -1;
        for (value.moveTo(profile); value.hasValue(); value.next()) {
            if (value.label() != label) {
                label = value.label();
                ofLabel[label].clearRight();
                trigrams.nextLabel();
            }
            if (!value.isPlaceholder()) {
                meetWords(ofLabel[label], label);
                trigrams.meet(value, ofLabel[label].trigrams(), whole.trigrams());
            }
        }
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

    private void meetWords(Overlaps overlaps, int label) {
        for (int word = 0; word < value.words(); word++) {
            int hash = value.wordHash(word);
            long labels = leftWords.mask(hash);
            int rarity = value.wordRarity(word);
            long weight = Overlap.summand(rarity);
            long digitWeight = value.hasDigit(word) ? weight : 0;
            long underLabel = -(labels >>> label & 1);
            overlaps.words().addRight(weight, weight & underLabel);
            overlaps.digitWords().addRight(digitWeight, digitWeight & underLabel);
            if (!value.isRepeated(word)) {
                long anywhere = (labels | -labels) >> (Long.SIZE - 1);
                whole.words().addRight(weight, weight & anywhere);
                whole.digitWords().addRight(digitWeight, digitWeight & anywhere);
                if (rarity <= frequentLevel && labels == 0) {
                    lone.add(hash);
                } else if (rarity <= frequentLevel) {
                    rightWords.add(hash, 1);
                }
            }
        }
    }
}
