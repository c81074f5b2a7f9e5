package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.stream.Stream;

/** Measures the words and trigrams that profiles share with one left profile, which is indexed once for all of them. */
final class OverlapMeter {
    private static final int FREQUENT_ONE_IN = 400;

    private final TrigramMeter trigrams;
    private final WordTable leftWords = new WordTable();
    private final Overlaps[] ofField;
    private final Overlaps whole = new Overlaps();
    private final ValueCursor value = new ValueCursor();
    private final WordTable rightWords = new WordTable();
    private final LongArrayList leftFrequent = new LongArrayList();
    private final IntArrayList lone = new IntArrayList();
    private final int frequentLevel;

    OverlapMeter(EncodedProfiles profiles) {
        this.trigrams = new TrigramMeter(
                profiles.trigramIdf(), profiles.dataset().fields().size());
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
                addLeftWords(ofField[field], field);
                trigrams.addLeft(value, ofField[field].trigrams(), whole.trigrams());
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
                addRightWords(ofField[field], field);
                trigrams.addRight(value, ofField[field].trigrams(), whole.trigrams());
            }
        }
        for (int i = 0; i < leftFrequent.size(); i++) {
            if (rightWords.firstField(leftFrequent.getLong(i)) == WordTable.ABSENT) {
                addLone(leftFrequent.getLong(i));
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

    /** Models know a word by its 32-bit {@link ValueCursor#wordHash}. */
    private void addLone(long longHash) {
        lone.add((int) (longHash >>> Byte.SIZE));
    }

    private void addLeftWords(Overlaps overlaps, int field) {
        for (int word = 0; word < value.words(); word++) {
            int weight = value.wordIdf(word);
            int digitWeight = value.hasDigit(word) ? weight : 0;
            overlaps.words().addLeft(weight);
            overlaps.digitWords().addLeft(digitWeight);
            long hash = value.longWordHash(word);
            if (leftWords.add(hash, field) && leftWords.firstField(hash) == field) {
                whole.words().addLeft(weight);
                whole.digitWords().addLeft(digitWeight);
                if (weight <= frequentLevel) {
                    leftFrequent.add(hash);
                }
            }
        }
    }

    private void addRightWords(Overlaps overlaps, int field) {
        for (int word = 0; word < value.words(); word++) {
            long hash = value.longWordHash(word);
            int leftField = leftWords.firstField(hash);
            boolean isShared = leftField != WordTable.ABSENT;
            int idf = value.wordIdf(word);
            long weight = Overlap.summand(idf);
            long digitWeight = value.hasDigit(word) ? weight : 0;
            long underField = leftField == field || (isShared && leftWords.repeatsUnder(hash, field)) ? -1 : 0;
            overlaps.words().addRight(weight, weight & underField);
            overlaps.digitWords().addRight(digitWeight, digitWeight & underField);
            if (!value.isRepeated(word)) {
                long anywhere = isShared ? -1 : 0;
                whole.words().addRight(weight, weight & anywhere);
                whole.digitWords().addRight(digitWeight, digitWeight & anywhere);
                if (idf <= frequentLevel && !isShared) {
                    addLone(hash);
                } else if (idf <= frequentLevel) {
                    rightWords.add(hash, field);
                }
            }
        }
    }
}
