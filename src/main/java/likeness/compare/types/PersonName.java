package likeness.compare.types;

import likeness.store.FieldType;
import likeness.text.Syllables;
import likeness.text.WordList;

/** The parts of a name in standard form, which runs: given names, family name, generation, years of life. */
final class PersonName {
    static final WordList GENERATIONS = WordList.load("generations");
    static final WordList PARTICLES = WordList.load("name-particles");

    /** In Chinese, Japanese and Korean, a name this long that is not Hangul mostly has a family name of two signs. */
    private static final int LONG_UNSPACED_NAME = 4;

    final Span given = new Span();
    final Span middle = new Span();
    final Span family = new Span();
    final Span generation = new Span();
    final Span year = new Span();
    private int familyStart;
    private int end;

    /** Reads the words as the part or parts of a name that a field of the type holds. */
    void read(Words name, FieldType type) {
        end = name.count();
        while (end > 1 && name.isDigits(end - 1)) {
            end--;
        }
        year.of(name, end, Math.min(end + 1, name.count()));
        boolean hasGeneration = type == FieldType.NAME_SUFFIX || (end > 1 && GENERATIONS.contains(name.key(end - 1)));
        generation.of(name, hasGeneration ? end - 1 : end, end);
        end -= hasGeneration ? 1 : 0;
        familyStart = switch (type) {
            case FULL_NAME -> end == 1 ? end : lastNameStart(name, 1, end);
            case FAMILY_NAME -> 0;
            default -> end;
        };
        int givenEnd = Math.min(type == FieldType.MIDDLE_NAME ? 0 : 1, familyStart);
        given.of(name, 0, givenEnd);
        middle.of(name, givenEnd, Math.min(givenEnd + 1, familyStart));
        family.of(name, familyStart, end);
        if (type == FieldType.FULL_NAME && name.isUnspaced(0)) {
            readFamilyFirst(name);
        }
    }

    /** Where the last of the names between two words starts, with whatever is hyphenated to it. */
    static int lastNameStart(Words name, int from, int to) {
        int start = to - 1;
        while (start > from && name.isJoined(start)) {
            start--;
        }
        return start;
    }

    /** The words of the family name. */
    long familyWords() {
        return Words.set(familyStart, end);
    }

    /** The words after the first given name, any of which may be half of a double family name. */
    long laterWords() {
        return Words.set(Math.min(1, familyStart), end);
    }

    private void readFamilyFirst(Words name) {
        int length = name.start(end);
        boolean hasLongFamily = length >= LONG_UNSPACED_NAME && !Syllables.isHangul(name.first(0));
        int split = end > 1 ? name.end(0) : hasLongFamily ? 2 : 1;
        family.ofChars(name, 0, split);
        given.ofChars(name, split, length);
        middle.ofChars(name, 0, 0);
        familyStart = end;
    }
}
