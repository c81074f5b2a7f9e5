package likeness.compare.types;

import likeness.text.WordList;

/** Names of companies and institutions, with common words abbreviated and the legal form short and last. */
final class Organisations implements Comparison {
    private static final WordList LEGAL_FORMS = WordList.load("legal-forms");
    private static final int MOST_WORDS_IN_FORM = 4;
    private static final int MOST_FORMS = 3;
    private static final int LONGEST_UNSPACED_FORM = 6;
    private static final int SHORTEST_UNSPACED_FORM = 4;

    private final WordMatch words = new WordMatch();
    private final Span one = new Span();
    private final Span other = new Span();
    private final long[] forms = new long[MOST_FORMS];
    private int formCount;

    @Override
    public void standardise(Words written, Words standard) {
        int from = written.count() > 1 && written.is(0, "the") ? 1 : 0;
        int to = written.count();
        to -= to - from > 1 && written.is(to - 1, "the") ? 1 : 0;
        formCount = 0;
        for (int start = formStart(written, from, to); start < to && formCount < MOST_FORMS; ) {
            forms[formCount++] = written.key(start, to);
            to = start;
            start = formStart(written, from, to);
        }
        // In Russian, Japanese and Korean the form often comes first, as do two French ones that start no name.
        boolean mayLead = written.first(from) > 'z' || written.is(from, "sarl") || written.is(from, "eurl");
        if (formCount == 0 && to - from > 1 && mayLead && LEGAL_FORMS.contains(written.key(from))) {
            forms[formCount++] = written.key(from++);
        }
        if (formCount == 0 && to - from == 1 && written.isUnspaced(from)) {
            addUnspaced(written, from, standard);
        } else {
            Places.addAbbreviated(written, from, to, standard);
        }
        while (formCount > 0) {
            standard.addListed(' ', LEGAL_FORMS, forms[--formCount]);
        }
    }

    /** Where the legal form that ends these words starts, or their end if there is none. */
    private static int formStart(Words written, int from, int to) {
        for (int start = Math.max(from + 1, to - MOST_WORDS_IN_FORM); start < to; start++) {
            if (LEGAL_FORMS.contains(written.key(start, to))) {
                return start;
            }
        }
        return to;
    }

    private void addUnspaced(Words written, int word, Words standard) {
        int start = written.start(word);
        int end = written.end(word);
        int longest = Math.min(LONGEST_UNSPACED_FORM, written.length(word) - 1);
        for (int length = longest; length >= SHORTEST_UNSPACED_FORM && formCount == 0; length--) {
            if (LEGAL_FORMS.contains(one.ofChars(written, end - length, end).key())) {
                forms[formCount++] = one.key();
                end -= length;
            } else if (LEGAL_FORMS.contains(
                    one.ofChars(written, start, start + length).key())) {
                forms[formCount++] = one.key();
                start += length;
            }
        }
        standard.begin(' ');
        standard.append(written.chars(), start, end);
    }

    @Override
    public long compare(Words a, Words b) {
        int endOfA = nameEnd(a);
        int endOfB = nameEnd(b);
        long found = Finding.LEGAL_FORMS_DIFFERENT.when(
                endOfA < a.count() && endOfB < b.count() && !sharesForm(a, endOfA, b, endOfB));
        if (one.of(a, 0, endOfA).isSame(other.of(b, 0, endOfB))) {
            return found | Finding.SAME_BUT_LEGAL_FORM.bit();
        }
        // The C of BBC is for Corporation.
        if (Acronyms.relate(a, endOfA, b, endOfB)
                || Acronyms.relate(a, endOfA, b, b.count())
                || Acronyms.relate(a, a.count(), b, endOfB)) {
            return found | Finding.ACRONYM.bit();
        }
        return found
                | words.compare(a, Words.set(0, endOfA), b, Words.set(0, endOfB))
                | Finding.SAME_START.when(a.key(0) == b.key(0));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return finding == Finding.LEGAL_FORMS_DIFFERENT
                ? finding.say(a.text(nameEnd(a), a.count()), b.text(nameEnd(b), b.count()))
                : words.say(finding, a, b);
    }

    private static int nameEnd(Words name) {
        int end = name.count();
        while (end > 1 && LEGAL_FORMS.contains(name.key(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean sharesForm(Words a, int endOfA, Words b, int endOfB) {
        for (int i = endOfA; i < a.count(); i++) {
            for (int j = endOfB; j < b.count(); j++) {
                if (a.key(i) == b.key(j)) {
                    return true;
                }
            }
        }
        return false;
    }
}
