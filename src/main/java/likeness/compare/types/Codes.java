package likeness.compare.types;

/** Identifiers and product codes, which are compared whole, whatever their punctuation. A DOI loses its resolver. */
final class Codes implements Comparison {
    private static final int SHORTEST_PART = 3;

    private final Span one = new Span();
    private final Span other = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        int from = 0;
        for (int word = 0; word < written.count() - 1; word++) {
            int next = word + 1 < written.count() - 1 && written.is(word + 1, "org") ? word + 2 : word + 1;
            if (written.is(word, "doi") && written.leadingDigits(next) == 2 && written.number(next) == 10) {
                from = next;
            }
        }
        addWhole(written, from, standard);
    }

    /** Adds the words from one on. A lone number loses the {@code .0} that a spreadsheet gave it. */
    static void addWhole(Words written, int from, Words standard) {
        if (written.count() == 1) {
            standard.begin(' ');
            standard.append(written.chars(), 0, written.wholeEnd(0));
        } else {
            standard.addAll(written, from, written.count());
        }
    }

    @Override
    public long compare(Words a, Words b) {
        long found = compare(one.whole(a), other.whole(b));
        // Numbers that are handed out in order go to twins, to neighbours, and to the next of a series.
        return (found == 0 ? Finding.CODES_DIFFERENT.bit() : found)
                | Finding.NEIGHBOURING.when(one.isNextTo(other))
                | Finding.ONLY_DIGITS_DIFFERENT.when(one.hasLettersOf(other));
    }

    /** How two unequal codes are close, if they are. */
    static long compare(Span a, Span b) {
        if (a.nests(b, SHORTEST_PART)) {
            return Finding.EXTENDED.bit();
        }
        return Finding.ONE_TYPO.when(Math.max(a.length(), b.length()) >= SHORTEST_PART && a.isWithin(1, b));
    }

    /** How many characters the two codes that were last compared start with alike. */
    int commonStart() {
        return one.commonStart(other);
    }
}
