package likeness.schema;

import java.util.Locale;
import java.util.Set;
import likeness.text.WordList;

/** Finds the traits that lie in a value's words. */
final class WordTraits {
    private static final WordList GIVEN_NAMES = WordList.load("given-names");
    private static final WordList FAMILY_NAMES = WordList.load("family-names");
    private static final WordList FAMILY_ENDINGS = WordList.load("family-endings");
    private static final WordList HONORIFICS = WordList.load("honorifics");
    private static final WordList GENERATIONS = WordList.load("generations");
    private static final WordList HOUSEHOLDS = WordList.load("households");
    private static final WordList SEXES = WordList.load("sexes");
    private static final WordList STATUSES = WordList.load("statuses");
    private static final WordList LEGAL_FORMS = WordList.load("legal-forms");
    private static final WordList ORGANISATIONS = WordList.load("organisation-words");
    private static final WordList STREETS = WordList.load("streets");
    private static final WordList STREET_ENDINGS = WordList.load("street-endings");
    private static final WordList FLATS = WordList.load("flats");
    private static final WordList PLACES = WordList.load("places");
    private static final WordList PLACE_ENDINGS = WordList.load("place-endings");
    private static final WordList MEASURES = WordList.load("measures");
    private static final WordList STOP_WORDS = WordList.load("stop-words");

    private static final Set<String> AND = Set.of("&", "and", "und", "et", "y", "e", "en");

    private static final int LONGEST_NAME = 5;
    private static final int LONGEST_ADDRESS = 14;
    private static final int LONGEST_UNSPACED_WORD = 4;

    private final String text;
    private final Words words;
    private final Set<Trait> traits;

    private WordTraits(String text, Words words, Set<Trait> traits) {
        this.text = text;
        this.words = words;
        this.traits = traits;
    }

    /** Adds to the traits that {@link ShapeTraits} found. */
    static void find(String value, Words words, Set<Trait> traits) {
        if (words.count() == 0 || traits.contains(Trait.EMAIL) || traits.contains(Trait.WEB_ADDRESS)) {
            return;
        }
        WordTraits found = new WordTraits(value, words, traits);
        found.findListed();
        found.findThings();
        if (!traits.contains(Trait.ORGANISATION) && !traits.contains(Trait.STREET)) {
            found.findPeople();
        }
    }

    private void findListed() {
        if (words.count() <= 3) {
            note(Trait.SEX, words.isIn(SEXES));
            note(Trait.GENERATION, words.isIn(GENERATIONS));
            note(Trait.HONORIFIC, words.isIn(HONORIFICS));
            note(Trait.STATUS, words.isIn(STATUSES));
        }
    }

    private void findThings() {
        int count = words.count();
        int last = count - 1;
        boolean hasDigit = traits.contains(Trait.HAS_DIGIT);
        boolean isStreet = words.countIn(0, STREETS) > 0 && count > 1 && (hasDigit || words.isIn(last, STREETS));
        isStreet |= hasDigit && words.isIn(0, FLATS);
        boolean hasMeasure = false;
        for (int word = 0; word < count; word++) {
            isStreet |= words.endsIn(word, STREET_ENDINGS) && hasDigit;
            hasMeasure |= word > 0
                    && words.isAscii(word)
                    && words.isAscii(word - 1)
                    && words.isNumber(word - 1) != words.isNumber(word)
                    && (words.end(word - 1) == words.start(word) || words.isIn(word, MEASURES));
        }
        isStreet |= text.length() > LONGEST_NAME && countUnspaced(PLACE_ENDINGS) + countUnspaced(STREET_ENDINGS) > 1;
        note(Trait.STREET, isStreet && count <= LONGEST_ADDRESS);
        note(Trait.SPECIFICATION, hasMeasure && !isStreet && count >= 3 && !traits.contains(Trait.CODE));
        note(Trait.MEASURE, count == 2 && words.isNumber(0) && words.isIn(last, MEASURES));
        note(Trait.PROSE, count >= 4 && words.countIn(0, STOP_WORDS) > 0);
        note(
                Trait.ORGANISATION,
                !traits.contains(Trait.STREET)
                        && !traits.contains(Trait.CODE)
                        && ((count > 1 && (words.isIn(last, LEGAL_FORMS) || words.countIn(0, ORGANISATIONS) > 0))
                                || (count > 2 && LEGAL_FORMS.contains(keyOfLastTwo()))
                                || countUnspaced(ORGANISATIONS) > 0));
        note(Trait.PLACE_ENDING, count == 1 && words.endsIn(0, PLACE_ENDINGS));
        note(
                Trait.PLACE,
                !hasDigit
                        && (words.isIn(PLACES)
                                || (count <= LONGEST_NAME
                                        && text.contains(",")
                                        && words.length(last) > 1
                                        && words.isIn(last, PLACES))));
    }

    private void findPeople() {
        int count = words.count();
        int given = words.countIn(0, GIVEN_NAMES);
        int family = words.countIn(0, FAMILY_NAMES);
        int initials = 0;
        int numbers = 0;
        for (int word = 0; word < count; word++) {
            numbers += words.isNumber(word) ? 1 : 0;
            initials += words.length(word) == 1 && text.contains(".") && !words.isNumber(word) ? 1 : 0;
        }
        if (numbers > 0 && !(text.contains(",") && words.isNumber(count - 1) && words.length(count - 1) == 4)) {
            return;
        }
        int named = count - numbers;
        boolean isParted = text.contains(",") || text.contains(";") || text.contains(" and ") || text.contains("&");
        int known = given + family + initials;
        note(Trait.GIVEN_NAME, named <= 2 && given == named);
        note(Trait.FAMILY_NAME, given == 0 && (family == named || (count == 1 && words.endsIn(0, FAMILY_ENDINGS))));
        note(Trait.HOUSEHOLD, namesHousehold());
        note(
                Trait.NAME_LIST,
                !traits.contains(Trait.HOUSEHOLD) && isParted && named >= 4 && known >= 2 && known * 4 >= named);
        note(
                Trait.FULL_NAME,
                !traits.contains(Trait.NAME_LIST)
                        && (traits.contains(Trait.HOUSEHOLD)
                                || (named >= 2 && named <= LONGEST_NAME && (known > 0 || words.isIn(0, HONORIFICS)))
                                || startsWithUnspacedFamilyName()));
    }

    /** "The Oakleys' household", or "Ann and Bob Oakley", where one word comes before the "and". */
    private boolean namesHousehold() {
        String[] parts = text.toLowerCase(Locale.ROOT).split(" ", -1);
        boolean isCouple = parts.length >= 4
                && parts.length <= LONGEST_NAME
                && AND.contains(parts[1])
                && (words.isIn(0, GIVEN_NAMES) || words.isIn(0, HONORIFICS));
        return isCouple || (parts.length >= 2 && parts.length <= 4 && words.countIn(0, HOUSEHOLDS) > 0);
    }

    private boolean startsWithUnspacedFamilyName() {
        int start = words.start(0);
        return words.count() == 1
                && words.isUnspacedAt(start)
                && words.length(0) <= LONGEST_NAME
                && ((words.length(0) > 1 && FAMILY_NAMES.contains(words.key(start, start + 1)))
                        || (words.length(0) > 2 && FAMILY_NAMES.contains(words.key(start, start + 2))));
    }

    private long keyOfLastTwo() {
        return words.key(words.start(words.count() - 2), words.end(words.count() - 1));
    }

    /** How many listed words stand anywhere in Chinese or Japanese text. */
    private int countUnspaced(WordList list) {
        int found = 0;
        int end = words.end(words.count() - 1);
        for (int from = 0; from < end; from++) {
            for (int to = from + 1;
                    to <= Math.min(end, from + LONGEST_UNSPACED_WORD)
                            && words.isUnspacedAt(from)
                            && words.isUnspacedAt(to - 1);
                    to++) {
                found += list.contains(words.key(from, to)) ? 1 : 0;
            }
        }
        return found;
    }

    private void note(Trait trait, boolean isShown) {
        if (isShown) {
            traits.add(trait);
        }
    }
}
