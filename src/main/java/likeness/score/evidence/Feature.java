package likeness.score.evidence;

/**
 * The kinds of evidence. Each field has one weight for each, and so has the whole profile. A similarity is followed by
 * two hinges, which start at 0.5 and 0.8, so that its effect can bend. The names are those of the model file.
 */
public enum Feature {
    BOTH_PRESENT,
    ONE_PRESENT,
    ONE_PLACEHOLDER,
    BOTH_PLACEHOLDERS,
    EQUAL,
    EQUAL_RARITY,
    UNEQUAL_RARITY,
    NEAR_RARITY,
    ONE_EDIT,
    PREFIX,
    EDIT,
    EDIT_50,
    EDIT_80,
    JARO_WINKLER,
    JARO_WINKLER_50,
    JARO_WINKLER_80,
    NUMBER_RATIO,
    NUMBER_RATIO_50,
    NUMBER_RATIO_80,
    BOTH_NUMBERS,
    TRIGRAMS,
    TRIGRAMS_50,
    TRIGRAMS_80,
    TRIGRAMS_CONTAINED,
    TRIGRAMS_CONTAINED_50,
    TRIGRAMS_CONTAINED_80,
    WORDS,
    WORDS_50,
    WORDS_80,
    WORDS_CONTAINED,
    WORDS_CONTAINED_50,
    WORDS_CONTAINED_80,
    WORDS_SHARED,
    WORDS_UNSHARED_SHORTER,
    WORDS_UNSHARED_LONGER,
    DIGITS_CONTAINED,
    DIGITS_CONTAINED_50,
    DIGITS_CONTAINED_80,
    DIGITS_SHARED,
    DIGITS_UNSHARED_SHORTER,
    DIGITS_UNSHARED_LONGER,
    /** Of the whole profile only: how far what agrees falls short of singling out one profile in a list of this size. */
    COINCIDENCE,
    COINCIDENCE_5,
    COINCIDENCE_10,
    /** The logarithm of how many profiles have the value that the two share. Unlike its IDF, it says the same in any list. */
    EQUAL_COUNT,
    /** The same of two unequal values. A slip of the pen is rare, whereas two common values are both meant. */
    RARER_COUNT,
    COMMONER_COUNT,
    /** The logarithm of the shorter value's length. */
    LENGTH,
    /** Of the whole profile only, and only where there are several sources. */
    SAME_SOURCE,
    /** Of the whole profile only: the log-odds that the {@link Prior} gives all the other features. */
    PRIOR;

    static final int COUNT = values().length;
}
