package likeness.compare.types;

/** Email addresses, without "mailto:" and without a tag after a plus. */
final class Emails implements Comparison {
    private static final int SHORTEST_PART = 6;

    private final Span one = new Span();
    private final Span other = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        int from = written.count() > 1 && written.is(0, "mailto") ? 1 : 0;
        int domain = written.find('@', from + 1);
        int tag = domain == written.count() ? domain : written.find('+', from + 1);
        for (int word = from; word < written.count(); word++) {
            if (word < tag || word >= domain) {
                standard.add(word == domain ? '@' : written.gap(word), written, word);
            }
        }
    }

    @Override
    public long compare(Words a, Words b) {
        int domainOfA = a.find('@', 1);
        int domainOfB = b.find('@', 1);
        long found = Finding.ONE_TYPO.when(one.whole(a).isWithin(1, other.whole(b)));
        one.of(a, domainOfA, a.count());
        other.of(b, domainOfB, b.count());
        found |= Finding.SAME_DOMAIN.when(!one.isEmpty() && one.isSame(other));
        if (one.of(a, 0, domainOfA).isSame(other.of(b, 0, domainOfB))) {
            return found | Finding.SAME_MAILBOX.bit();
        }
        if (one.hasLettersOf(other)) {
            // Another number makes another mailbox, so it is not counted as a typo too.
            return (found & ~Finding.ONE_TYPO.bit()) | Finding.ONLY_DIGITS_DIFFERENT.bit();
        }
        return found | Finding.EXTENDED.when(one.nests(other, SHORTEST_PART));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return finding.say(one.toString(), other.toString());
    }
}
