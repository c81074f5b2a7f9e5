package likeness.synthetic;

/**
 * The habits and the carelessness with which one source fills one column.
 *
 * @param habits the seed of the source's formats
 * @param whim the chance that a cell departs from them
 * @param error the chance that a cell is damaged
 * @param tidy whether the source has no habit that loses anything, such as writing initials
 */
record Pen(Words words, Dice dice, long habits, double whim, double error, boolean tidy) {
    /** The source's usual choice among equally good formats. */
    String style(String key) {
        return habit(key).favour(words.list("style." + key));
    }

    /** Whether the source has a habit that the given share of sources have. */
    boolean tends(String key, double share) {
        return !tidy && habit(key).chance(share);
    }

    /** Whether this cell suffers a slip that is so many times as likely as damage. */
    boolean slips(double factor) {
        return dice.chance(error * factor);
    }

    /** Shortens words such as Street and Limited, if that is the habit. */
    String abbreviate(String text) {
        return tends("abbreviations", 0.4) ? Text.vary(text, "short", habit("short forms")) : text;
    }

    Pen careful() {
        return new Pen(words, dice, habits, whim, 0, tidy);
    }

    private Dice habit(String key) {
        return dice.chance(whim) ? dice : Dice.keyed(habits, key, 0);
    }
}
