package likeness.compare.types;

import java.util.Locale;
import likeness.store.FieldType;
import likeness.text.Syllables;
import likeness.text.WordList;

/** People's names, whole or in part. The same findings come from a full name as from its parts in separate fields. */
final class Names implements Comparison {
    private static final WordList HONORIFICS = WordList.load("honorifics");
    private static final WordList DEGREES = WordList.load("degrees");
    private static final WordList NICKNAMES = WordList.load("nicknames");
    private static final int SHORTEST_CLIPPED = 3;
    private static final int LONGEST_ENDING = 3;
    private static final long CLASHES = Finding.GIVEN_DIFFERENT.bit() | Finding.FAMILY_DIFFERENT.bit();

    private final FieldType type;
    private final PersonName one = new PersonName();
    private final PersonName other = new PersonName();
    private final Span word = new Span();
    private final Span otherWord = new Span();

    /** The given and family names of the two values, as they were last paired. */
    private Span oneGiven = one.given;

    private Span otherGiven = other.given;
    private Span oneFamily = one.family;
    private Span otherFamily = other.family;

    Names(FieldType type) {
        this.type = type;
    }

    @Override
    public void standardise(Words written, Words standard) {
        int from = 0;
        int to = written.count();
        while (to > 1 && written.isDigits(to - 1)) {
            to--;
        }
        int years = to;
        while (from < to - 1 && HONORIFICS.contains(written.key(from)) && !written.follows(from + 1, ',')) {
            from++;
        }
        int generation = -1;
        for (; to - from > (type == FieldType.NAME_SUFFIX ? 0 : 1); to--) {
            if (generation < 0 && PersonName.GENERATIONS.contains(written.key(to - 1))) {
                generation = to - 1;
            } else if (to - from < 3 || !DEGREES.contains(written.key(to - 1))) {
                break;
            }
        }
        int comma = Math.min(written.find(',', from + 1), to);
        if (comma < to && !written.isUnspaced(from)) {
            int familyEnd = comma;
            if (generation < 0 && comma - from > 1 && PersonName.GENERATIONS.contains(written.key(comma - 1))) {
                generation = --familyEnd;
            }
            addNames(
                    written,
                    comma < to - 1 && HONORIFICS.contains(written.key(comma)) ? comma + 1 : comma,
                    to,
                    standard);
            addFamily(written, from, familyEnd, standard);
        } else {
            addNames(written, from, to, standard);
        }
        if (generation >= 0) {
            standard.addListed(' ', PersonName.GENERATIONS, written.key(generation));
        }
        standard.addAll(written, years, written.count());
    }

    /** Initials stand alone, and a particle such as van is hyphenated to the name that it belongs to. */
    static void addNames(Words written, int from, int to, Words standard) {
        for (int i = from; i < to; i++) {
            boolean isDouble = i > from && written.isJoined(i) && written.length(i) > 1 && written.length(i - 1) > 1;
            boolean followsParticle = i > from + 1 && PersonName.PARTICLES.contains(written.key(i - 1));
            standard.add(isDouble || followsParticle ? '-' : ' ', written, i);
        }
    }

    /** What stood before a comma is known to be the family name, so its words are kept together. */
    static void addFamily(Words written, int from, int to, Words standard) {
        for (int i = from; i < to; i++) {
            standard.add(i > from && written.length(i) > 1 && written.length(i - 1) > 1 ? '-' : ' ', written, i);
        }
    }

    @Override
    public long compare(Words a, Words b) {
        one.read(a, type);
        other.read(b, type);
        long found = pair(one.given, other.given, one.family, other.family);
        if (Finding.FAMILY_DIFFERENT.isIn(found) && (sharesName(a, one, b, other) || sharesName(b, other, a, one))) {
            found ^= Finding.FAMILY_DIFFERENT.bit() | Finding.FAMILY_PART.bit();
        } else if (!one.middle.isEmpty() && !other.middle.isEmpty()) {
            boolean fits = !Finding.GIVEN_DIFFERENT.isIn(compareGiven(one.middle, other.middle));
            found |= (fits ? Finding.MIDDLE_FITS : Finding.MIDDLE_DIFFERENT).bit();
        }
        if (type == FieldType.FULL_NAME && Finding.FAMILY_DIFFERENT.isIn(found)) {
            found = trySwapped(found);
        } else if (type == FieldType.FULL_NAME && one.family.isEmpty() != other.family.isEmpty()) {
            found = tryAsFamilyName(found);
        }
        return found | compareGenerations() | Finding.NUMBERS_DIFFERENT.when(clash(one.year, other.year));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return switch (finding) {
            case FAMILY_MISSPELT -> say(finding, oneFamily, otherFamily);
            case FAMILY_PART -> "part of the family name in common";
            case GENERATION_DIFFERENT, GENERATION_ON_ONE_SIDE -> say(finding, one.generation, other.generation);
            case NUMBERS_DIFFERENT -> "different years";
            default -> say(finding, oneGiven, otherGiven);
        };
    }

    private static String say(Finding finding, Span a, Span b) {
        return finding.say(capitalised(a.toString()), capitalised(b.toString()));
    }

    private static String capitalised(String name) {
        int capitals = name.startsWith("ii") || name.equals("iv") ? name.length() : Math.min(1, name.length());
        return name.substring(0, capitals).toUpperCase(Locale.ROOT) + name.substring(capitals);
    }

    private long pair(Span givenA, Span givenB, Span familyA, Span familyB) {
        oneGiven = givenA;
        otherGiven = givenB;
        oneFamily = familyA;
        otherFamily = familyB;
        return compareGiven(givenA, givenB) | compareFamily(familyA, familyB);
    }

    /** Either name may be the one that is written family name first. Two initials are too little to go by. */
    private long trySwapped(long inOrder) {
        long swapped = pair(one.given, other.family, one.family, other.given);
        if ((swapped & CLASHES) != 0 || Finding.FAMILY_PART.isIn(swapped)) {
            swapped = pair(one.family, other.given, one.given, other.family);
        }
        if ((swapped & CLASHES) == 0 && !Finding.FAMILY_PART.isIn(swapped)) {
            return swapped | Finding.NAMES_SWAPPED.bit();
        }
        pair(one.given, other.given, one.family, other.family);
        return inOrder;
    }

    /** A name of one word may be the family name. */
    private long tryAsFamilyName(long asGiven) {
        boolean isFamily = one.given.isSame(other.family) || one.family.isSame(other.given);
        return isFamily ? Finding.FAMILY_SAME.bit() : asGiven;
    }

    static long compareGiven(Span a, Span b) {
        if (a.isEmpty() || b.isEmpty()) {
            return 0;
        }
        if (a.length() > b.length()) {
            return compareGiven(b, a);
        }
        int common = a.commonStart(b);
        if (common == b.length()) {
            return Finding.GIVEN_SAME.bit();
        }
        if (Syllables.isUnspaced(a.at(0))) {
            return (b.length() > 2 && a.isWithin(1, b) ? Finding.GIVEN_MISSPELT : Finding.GIVEN_DIFFERENT).bit();
        }
        if (a.length() == 1) {
            return (common == 1 ? Finding.GIVEN_INITIAL : Finding.GIVEN_DIFFERENT).bit();
        }
        if (NICKNAMES.relates(a.key(), b.key())) {
            return Finding.NICKNAME.bit();
        }
        if (hasOtherEnding(a, b, common)) {
            return Finding.GIVEN_OTHER_ENDING.bit();
        }
        if (a.isTypoOf(b) || a.soundsLike(b)) {
            return Finding.GIVEN_MISSPELT.bit();
        }
        return (common == a.length() && common >= SHORTEST_CLIPPED ? Finding.NICKNAME : Finding.GIVEN_DIFFERENT).bit();
    }

    /** The endings that make a woman's name of a man's in the languages of Europe. */
    private static boolean hasOtherEnding(Span shorter, Span longer, int common) {
        char last = longer.at(longer.length() - 1);
        if (common == shorter.length()) {
            return common > SHORTEST_CLIPPED
                    && longer.length() - common <= LONGEST_ENDING
                    && (last == 'a' || last == 'e');
        }
        char otherLast = shorter.at(shorter.length() - 1);
        return common == longer.length() - 1 && Math.min(last, otherLast) == 'a' && Math.max(last, otherLast) == 'o';
    }

    private static long compareFamily(Span a, Span b) {
        if (a.isEmpty() || b.isEmpty()) {
            return 0;
        }
        if (a.isSame(b)) {
            return Finding.FAMILY_SAME.bit();
        }
        if (a.isTypoOf(b) || a.soundsLike(b)) {
            return Finding.FAMILY_MISSPELT.bit();
        }
        boolean isInitial = Math.min(a.length(), b.length()) == 1 && a.at(0) == b.at(0);
        return (isInitial ? Finding.FAMILY_PART : Finding.FAMILY_DIFFERENT).bit();
    }

    /** Whether a word of one's family name stands among the other's later names, as in double and married names. */
    private boolean sharesName(Words a, PersonName inA, Words b, PersonName inB) {
        for (long family = inA.familyWords(); family != 0; family &= family - 1) {
            word.of(a, WordMatch.first(family));
            for (long later = inB.laterWords(); later != 0 && word.length() > 1; later &= later - 1) {
                if (word.isSame(otherWord.of(b, WordMatch.first(later)))
                        && !PersonName.PARTICLES.contains(word.key())) {
                    return true;
                }
            }
        }
        return false;
    }

    private long compareGenerations() {
        return Finding.GENERATION_ON_ONE_SIDE.when(one.generation.isEmpty() != other.generation.isEmpty())
                | Finding.GENERATION_DIFFERENT.when(clash(one.generation, other.generation));
    }

    private static boolean clash(Span a, Span b) {
        return !a.isEmpty() && !b.isEmpty() && !a.isSame(b);
    }
}
