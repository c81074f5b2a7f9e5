package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.Stream;

/**
 * Measures the words and trigrams that profiles share with one left profile, which is filed once for all of them. Each
 * word of it has a mask of the fields that it stands under, counted round at 64.
 */
final class OverlapMeter {
    private static final int FREQUENT_ONE_IN = 400;

    private final TrigramMeter trigrams;
    private final WordTable leftWords = new WordTable();
    private final Overlaps[] ofField;
    private final Overlaps whole = new Overlaps();
    private final ValueCursor value = new ValueCursor();
    private final WordTable rightWords = new WordTable();
    private final IntArrayList leftFrequent = new IntArrayList();
    private final IntArrayList lone = new IntArrayList();
    private final int frequentLevel;

    OverlapMeter(EncodedProfiles profiles) {

        this.trigrams = new TrigramMeter(profiles.trigramRarity());
        this.frequentLevel = new Idf(profiles.size()).level(Math.max(profiles.size() / FREQUENT_ONE_IN, 8));
        this.ofField = Stream.generate(Overlaps::new)
                .limit(profiles.dataset().fields().size())
                .toArray(Overlaps[]::new);
    }

    void setLeft(ValueCursor profile) {
        trigrams.clearLeft();
        leftWords.clear();
        leftFrequent.clear();
        whole.clear();
        int field = -1;
        for (value.moveTo(profile); value.hasValue(); value.next()) {
            if (value.field() != field) {
                field = value.field();
                ofField[field].clear();
            }
            if (!value.isPlaceholder()) {
                fileWords(ofField[field], 1L << field);
                trigrams.file(value, ofField[field].trigrams(), whole.trigrams());
            }
        }
    }

    void setRight(ValueCursor profile) {
        whole.clearRight();
        trigrams.nextRight();
        rightWords.clear();
        lone.clear();
        int field = -1;
        for (value.moveTo(profile); value.hasValue(); value.next()) {
            if (value.field() != field) {
                field = value.field();
                ofField[field].clearRight();
                trigrams.nextField();
            }
            if (!value.isPlaceholder()) {
                meetWords(ofField[field], field);
                trigrams.meet(value, ofField[field].trigrams(), whole.trigrams());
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

    /** Meaningful for a field that both profiles have. */
    Overlaps under(int field) {
        return ofField[field];
    }

    Overlaps whole() {
        return whole;
    }

    private void fileWords(Overlaps overlaps, long fieldBit) {
        for (int word = 0; word < value.words(); word++) {
            int weight = value.wordRarity(word);
            int digitWeight = value.hasDigit(word) ? weight : 0;
            overlaps.words().addLeft(weight);
            overlaps.digitWords().addLeft(digitWeight);
            if (leftWords.add(value.wordHash(word), fieldBit) == 0) {
                whole.words().addLeft(weight);
                whole.digitWords().addLeft(digitWeight);
                if (weight <= frequentLevel) {
                    leftFrequent.add(value.wordHash(word));
                }
            }
        }
    }

    private void meetWords(Overlaps overlaps, int field) {
        for (int word = 0; word < value.words(); word++) {
            int hash = value.wordHash(word);
            long fields = leftWords.mask(hash);
            int rarity = value.wordRarity(word);
            long weight = Overlap.summand(rarity);
            long digitWeight = value.hasDigit(word) ? weight : 0;
            long underField = -(fields >>> field & 1);
            overlaps.words().addRight(weight, weight & underField);
            overlaps.digitWords().addRight(digitWeight, digitWeight & underField);
            if (!value.isRepeated(word)) {
                long anywhere = (fields | -fields) >> (Long.SIZE - 1);
                whole.words().addRight(weight, weight & anywhere);
                whole.digitWords().addRight(digitWeight, digitWeight & anywhere);
                if (rarity <= frequentLevel && fields == 0) {
                    lone.add(hash);
                } else if (rarity <= frequentLevel) {
                    rightWords.add(hash, 1);
                }
            }
        }
    }
}
