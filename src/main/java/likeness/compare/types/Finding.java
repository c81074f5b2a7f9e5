package likeness.compare.types;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A fact about two unequal values, whichever of them comes first. What it is worth is for a model to learn. A set of
 * findings is a {@code long}, so there are 64 at most.
 */
public enum Finding {
    NAMES_SWAPPED("names in the other order"),
    GIVEN_SAME("same given name"),
    NICKNAME("%s is short for %s"),
    GIVEN_INITIAL("%s is the initial of %s"),
    GIVEN_MISSPELT("%s is spelt or sounds like %s"),
    /** As Paul and Paula, or Mario and Maria, who are often two people. */
    GIVEN_OTHER_ENDING("%s and %s end differently"),
    GIVEN_DIFFERENT("different given names"),
    MIDDLE_FITS("middle names fit"),
    MIDDLE_DIFFERENT("different middle names"),
    FAMILY_SAME("same family name"),
    FAMILY_MISSPELT("%s is spelt or sounds like %s"),
    /** One half of a double name, or an initial. */
    FAMILY_PART("%s is part of %s"),
    FAMILY_DIFFERENT("different family names"),
    GENERATION_DIFFERENT("%s against %s"),
    GENERATION_ON_ONE_SIDE("only one is %2$s"),

    ALL_PEOPLE_SHARED("the same people"),
    MOST_PEOPLE_SHARED("most people in common"),
    SOME_PEOPLE_SHARED("some people in common"),
    ONE_PERSON_SHARED("one person in common"),
    NO_PERSON_SHARED("nobody in common"),

    SAME_BUT_LEGAL_FORM("same name but for the legal form"),
    LEGAL_FORMS_DIFFERENT("%s against %s"),
    ACRONYM("%s stands for %s"),

    HOUSE_SAME("same house number"),
    HOUSE_DIFFERENT("different house number"),
    STREET_SAME("same street"),
    STREET_SIMILAR("similar street"),
    STREET_DIFFERENT("different street"),
    DIRECTION_DIFFERENT("different compass direction"),
    FLAT_SAME("same flat"),
    FLAT_DIFFERENT("different flat"),
    FLAT_ON_ONE_SIDE("only one names a flat"),

    WORDS_MATCH("same words but for order or spelling"),
    WORDS_CONTAINED("one has all the words of the other"),
    ONE_WORD_DIFFERENT("%s against %s"),
    WORDS_DIFFERENT("several words differ"),
    NO_WORD_SHARED("no word in common"),
    NUMBERS_DIFFERENT("different numbers"),
    PART_DIFFERENT("different parts of a series"),

    CODE_SHARED("both have the code %s"),
    CODES_DIFFERENT("different codes"),
    /** Two codes or sizes in titles that nearly agree, as those of two models in one range do. */
    CODE_VARIANT("%s against %s"),
    ONE_TYPO("one character differs"),
    EXTENDED("%s is part of %s"),
    SAME_START("same beginning"),
    NEIGHBOURING("neighbouring numbers"),

    SAME_LOCAL_NUMBER("same number but for the area code or extension"),
    SAME_MAILBOX("same name before the @"),
    SAME_DOMAIN("same domain"),
    ONLY_DIGITS_DIFFERENT("only the digits differ"),

    DAY_AND_MONTH_SWAPPED("day and month swapped"),
    ONE_PART_DIFFERENT("one part of the date differs"),
    ONLY_THE_YEAR("one gives only the year or month"),
    SAME_YEAR("same year"),
    ONE_YEAR_APART("a year apart"),
    FEW_YEARS_APART("%s years apart"),
    MANY_YEARS_APART("%s years apart"),
    GENERATION_APART("%s years apart"),

    WITHIN_1_KM("%s apart"),
    WITHIN_10_KM("%s apart"),
    WITHIN_100_KM("%s apart"),
    FAR_APART("%s apart"),

    WITHIN_1_PERCENT("within 1%%"),
    WITHIN_10_PERCENT("within 10%%");

    private final String wording;

    Finding(String wording) {
        this.wording = wording;
    }

    public long bit() {
        return 1L << ordinal();
    }

    public boolean isIn(long findings) {
        return (findings & bit()) != 0;
    }

    /** The findings of a set, in the order in which they are declared. */
    public static List<Finding> in(long findings) {
        return Arrays.stream(values()).filter(finding -> finding.isIn(findings)).toList();
    }

    long when(boolean holds) {
        return holds ? bit() : 0;
    }

    /** In words, given what the finding is about on each side. The shorter is named first. */
    String say(String one, String other) {
        boolean inOrder = one.length() <= other.length();
        return String.format(Locale.ROOT, wording, inOrder ? one : other, inOrder ? other : one);
    }

    String say(String detail) {
        return say(detail, detail);
    }
}
