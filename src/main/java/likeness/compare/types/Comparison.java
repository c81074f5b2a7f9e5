package likeness.compare.types;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import likeness.text.FoldedWords;

/** What one type of field knows about its values. An instance keeps buffers, so it serves one thread. */
interface Comparison {
    /** Adds the standard form of a value, which has a word at least, to the empty {@code standard}. */
    void standardise(Words written, Words standard);

    /** The {@link Finding#bit()}s that hold for two unequal standard forms. */
    long compare(Words a, Words b);

    /** Adds the terms that a standard form is indexed under and overlaps by, laid out as {@link FoldedWords} are. */
    default void addTerms(Words standard, CharArrayList terms) {
        Terms.add(standard, terms);
    }

    /** Puts into words one of the findings of the last {@link #compare}, which was of these two values. */
    default String say(Finding finding, Words a, Words b) {
        return finding.say(a.toString(), b.toString());
    }
}
