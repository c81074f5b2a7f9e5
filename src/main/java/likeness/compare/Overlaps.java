package likeness.compare;

/**
 * What two profiles have in common, under one field or under any.
 *
 * @param digitWords the words that hold a digit, such as model and house numbers
 */
public record Overlaps(Overlap words, Overlap digitWords, Overlap trigrams) {
    Overlaps() {
        this(new Overlap(), new Overlap(), new Overlap());
    }

    void clear() {
        words.clear();
        digitWords.clear();
        trigrams.clear();
    }

    void clearRight() {
        words.clearRight();
        digitWords.clearRight();
        trigrams.clearRight();
    }
}
