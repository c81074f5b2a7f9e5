package likeness.schema;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import likeness.text.EnumNames;
import likeness.text.WordList;

/** What the words of a column's name mean: {@code custBirthDt} speaks of a person, a birth and a date. */
public record ColumnName(Set<Meaning> meanings) {
    private static final WordList VOCABULARY = WordList.load("column-names");
    private static final int LONGEST_PHRASE = 4;
    private static final int LONGEST_WORD = 40;

    /** Shorter words turn up inside others by chance, as city does in ethnicity. */
    private static final int SHORTEST_IN_UNKNOWN_WORD = 5;

    private static final int SHORTEST_IN_COMPOUND = 2;

    /** Things whose values are easily taken for each other's. */
    private static final Set<Meaning> CONFUSABLE = Set.of(
            Meaning.FULL_NAME,
            Meaning.GIVEN_NAME,
            Meaning.MIDDLE_NAME,
            Meaning.FAMILY_NAME,
            Meaning.ORGANISATION,
            Meaning.STREET,
            Meaning.HOUSE_NUMBER,
            Meaning.CITY,
            Meaning.COUNTRY,
            Meaning.POSTCODE,
            Meaning.PHONE,
            Meaning.FAX);

    public static ColumnName of(String name) {
        Words words = new Words(withHumpsApart(name));
        Set<Meaning> meanings = EnumSet.noneOf(Meaning.class);
        for (int first = 0; first < words.count(); ) {
            int last = Math.min(words.count(), first + LONGEST_PHRASE) - 1;
            while (last >= first && !lookUp(words.key(words.start(first), words.end(last)), meanings)) {
                last--;
            }
            if (last < first && words.length(first) <= LONGEST_WORD) {
                readCompound(words, words.start(first), words.end(first), meanings);
            }
            first = Math.max(first, last) + 1;
        }
        return new ColumnName(meanings);
    }

    /** Whether the name has any of the meanings. */
    public boolean means(Meaning... any) {
        for (Meaning meaning : any) {
            if (meanings.contains(meaning)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the name has this meaning and no other. */
    boolean meansOnly(Meaning meaning) {
        return meanings.size() == 1 && means(meaning);
    }

    /** Whether both names say the same of things that are easily confused, such as a phone and a fax. */
    public boolean agreesWith(ColumnName other) {
        return !confusable().isEmpty() && confusable().equals(other.confusable());
    }

    boolean contradicts(ColumnName other) {
        return !confusable().isEmpty()
                && !other.confusable().isEmpty()
                && Collections.disjoint(confusable(), other.confusable());
    }

    private Set<Meaning> confusable() {
        Set<Meaning> found = EnumSet.copyOf(CONFUSABLE);
        found.retainAll(meanings);
        return found;
    }

    /** Reads a word such as {@code homezip} or {@code Rechnungsdatum} by its longest known end, or else start. */
    private static void readCompound(Words words, int from, int to, Set<Meaning> meanings) {
        for (int cut = from; cut < to; cut++) {
            boolean followsKnown = cut - from > SHORTEST_IN_COMPOUND
                    && to - cut >= SHORTEST_IN_COMPOUND
                    && VOCABULARY.contains(words.key(from, cut));
            if ((followsKnown || standsOut(words, cut, to)) && lookUp(words.key(cut, to), meanings)) {
                if (!lookUp(words.key(from, cut), meanings)) {
                    readCompound(words, from, cut, meanings);
                }
                return;
            }
        }
        for (int cut = to - 1; cut > from; cut--) {
            if (standsOut(words, from, cut) && lookUp(words.key(from, cut), meanings)) {
                return;
            }
        }
    }

    private static boolean standsOut(Words words, int from, int to) {
        return to - from >= (words.isUnspacedAt(from) ? SHORTEST_IN_COMPOUND : SHORTEST_IN_UNKNOWN_WORD);
    }

    private static boolean lookUp(long key, Set<Meaning> meanings) {
        for (int line : VOCABULARY.lines(key)) {
            meanings.add(
                    EnumNames.parse(Meaning.class, VOCABULARY.standard(line).replace(' ', '-')));
        }
        return VOCABULARY.contains(key);
    }

    private static String withHumpsApart(String name) {
        StringBuilder apart = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            if (at > 0 && Character.isUpperCase(name.charAt(at)) && Character.isLowerCase(name.charAt(at - 1))) {
                apart.append(' ');
            }
            apart.append(name.charAt(at));
        }
        return apart.toString();
    }
}
