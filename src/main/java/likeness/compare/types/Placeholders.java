package likeness.compare.types;

import likeness.store.FieldType;
import likeness.text.EnumNames;
import likeness.text.FoldedWords;
import likeness.text.WordList;

/** Knows the values that stand for "not known" in any list, such as a birth on 1 January 1900. */
public final class Placeholders {
    private static final WordList LISTED = WordList.load("placeholders");

    private Placeholders() {}

    /** Whether the value, which has the given standard form, is one of its type's. */
    public static boolean contains(FieldType type, FoldedWords value, Words standard) {
        return type == FieldType.EMAIL
                ? isListed(type, WordList.key(standard.chars(), 0, standard.start(standard.find('@', 1))))
                : contains(type, value);
    }

    /** The same for any type but an email, which needs its standard form. */
    public static boolean contains(FieldType type, FoldedWords value) {
        return isListed(type, WordList.key(value.chars(), 0, value.length()));
    }

    private static boolean isListed(FieldType type, long key) {
        for (int line : LISTED.lines(key)) {
            if (LISTED.standard(line).equals(EnumNames.of(type))) {
                return true;
            }
        }
        return false;
    }
}
