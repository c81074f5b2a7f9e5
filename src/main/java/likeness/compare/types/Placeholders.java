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
        long key = type == FieldType.EMAIL
                ? WordList.key(standard.chars(), 0, standard.start(standard.find('@', 1)))
                : WordList.key(value.chars(), 0, value.length());
        for (int line : LISTED.lines(key)) {
            if (LISTED.standard(line).equals(EnumNames.of(type))) {
                return true;
            }
        }
        return false;
    }
}
