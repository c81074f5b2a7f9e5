package likeness.compare.types;

/** Several people in one value, in any style of citation. The standard form is "given family; given family". */
final class NameLists implements Comparison {
    private static final int MOST_INITIALS = 3;

    private final Span one = new Span();
    private final Span other = new Span();
    private final Words person = new Words();

    @Override
    public void standardise(Words written, Words standard) {
        int end = written.count();
        if (end > 2 && written.is(end - 2, "et") && written.is(end - 1, "al")) {
            end -= 2;
        }
        boolean hasSemicolon = false;
        for (int word = 1; word < end; word++) {
            hasSemicolon |= written.follows(word, ';') && startsPerson(written, word);
        }
        for (int from = 0, to; from < end; from = to) {
            if (written.is(from, "and")) {
                to = from + 1;
                continue;
            }
            int comma = nameEnd(written, from, end);
            to = comma < end && !startsPerson(written, comma) ? nameEnd(written, comma, end) : comma;
            boolean isPair = (hasSemicolon || comma - from == 1)
                    && (from == 0 || startsPerson(written, from) || written.is(from - 1, "and"))
                    && (to == end || startsPerson(written, to));
            if (!isPair && initialsStart(written, comma, to) > comma) {
                to = comma;
            }
            addPerson(written, from, to > comma ? comma : initialsStart(written, from, to), to, standard);
        }
    }

    private static boolean startsPerson(Words written, int word) {
        boolean isMarked = written.follows(word, ';') || written.follows(word, '&');
        return written.is(word, "and") || (isMarked && !isEscape(written, word) && !isEscape(written, word - 1));
    }

    /** The ampersand and the semicolon of a letter that a web page escaped, as in "J&amp;#246;rg", part nobody. */
    private static boolean isEscape(Words written, int word) {
        return written.follows(word, '&') && written.follows(word, '#');
    }

    private static int nameEnd(Words written, int from, int end) {
        int to = from + 1;
        while (to < end && !written.follows(to, ',') && !startsPerson(written, to)) {
            to++;
        }
        return to;
    }

    /** Where the initials that end these words start, as in "Smith J A" and "Smith JK". */
    private static int initialsStart(Words written, int from, int to) {
        int start = to;
        while (start > from && isInitials(written, start - 1)) {
            start--;
        }
        return start;
    }

    private static boolean isInitials(Words written, int word) {
        boolean hasVowel = false;
        for (int i = written.start(word); i < written.end(word); i++) {
            hasVowel |= Span.isVowel(written.chars()[i]);
        }
        return written.first(word) <= 'z'
                ? written.length(word) == 1 || (written.length(word) <= MOST_INITIALS && !hasVowel)
                : written.length(word) == 1 && !written.isUnspaced(word);
    }

    private void addPerson(Words written, int from, int givenStart, int to, Words standard) {
        person.clear();
        if (givenStart > from && givenStart < to) {
            Names.addNames(written, givenStart, to, person);
            Names.addFamily(written, from, givenStart, person);
        } else {
            Names.addNames(written, from, to, person);
        }
        for (int word = 0; word < person.count(); word++) {
            standard.add(word == 0 ? ';' : person.gap(word), person, word);
        }
    }

    @Override
    public long compare(Words a, Words b) {
        int inA = 0;
        int shared = 0;
        long taken = 0;
        for (int i = 0, endOfI; i < a.count(); i = endOfI, inA++) {
            endOfI = a.find(';', i + 1);
            for (int j = 0, endOfJ; j < b.count(); j = endOfJ) {
                endOfJ = b.find(';', j + 1);
                if ((taken & 1L << j) == 0 && isSamePerson(a, i, endOfI - 1, b, j, endOfJ - 1)) {
                    taken |= 1L << j;
                    shared++;
                    break;
                }
            }
        }
        int inB = 0;
        for (int j = 0; j < b.count(); j = b.find(';', j + 1)) {
            inB++;
        }
        int people = Math.max(inA, inB);
        if (shared == people) {
            return Finding.ALL_PEOPLE_SHARED.bit();
        }
        if (shared < 2) {
            return (shared == 0 ? Finding.NO_PERSON_SHARED : Finding.ONE_PERSON_SHARED).bit();
        }
        return (2 * shared > people ? Finding.MOST_PEOPLE_SHARED : Finding.SOME_PEOPLE_SHARED).bit();
    }

    /** Whether the first person is the second with the family name first, as in "Li Wei" or "Ash GE". */
    private static boolean isReversed(Words a, int firstOfA, int lastOfA, Words b, int firstOfB, int lastOfB) {
        return a.key(firstOfA) == b.key(lastOfB)
                && (a.key(lastOfA) == b.key(firstOfB)
                        || (a.length(lastOfA) <= 2 && a.first(lastOfA) == b.first(firstOfB)));
    }

    /** Takes the first and the last word of each person. */
    private boolean isSamePerson(Words a, int firstOfA, int lastOfA, Words b, int firstOfB, int lastOfB) {
        if (isReversed(a, firstOfA, lastOfA, b, firstOfB, lastOfB)
                || isReversed(b, firstOfB, lastOfB, a, firstOfA, lastOfA)) {
            return true;
        }
        boolean lacksGiven = firstOfA == lastOfA || firstOfB == lastOfB;
        if (!lacksGiven && a.first(firstOfA) != b.first(firstOfB)) {
            return false;
        }
        if (a.key(lastOfA) != b.key(lastOfB) && !one.of(a, lastOfA).isTypoOf(other.of(b, lastOfB))) {
            return false;
        }
        one.of(a, firstOfA);
        other.of(b, firstOfB);
        return lacksGiven
                || isInitials(a, firstOfA)
                || isInitials(b, firstOfB)
                || !Finding.GIVEN_DIFFERENT.isIn(Names.compareGiven(one, other));
    }
}
