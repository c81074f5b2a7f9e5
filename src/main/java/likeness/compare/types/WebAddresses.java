package likeness.compare.types;

/** Web addresses, without the scheme, "www" and a last "index.html". */
final class WebAddresses implements Comparison {
    private final Span one = new Span();
    private final Span other = new Span();

    @Override
    public void standardise(Words written, Words standard) {
        int from = 0;
        int to = written.count();
        while (from < to - 1 && (written.is(from, "http") || written.is(from, "https") || written.is(from, "www"))) {
            from++;
        }
        if (to - from > 2 && written.is(to - 2, "index") && written.follows(to - 2, '/')) {
            to -= 2;
        }
        for (int word = from; word < to; word++) {
            boolean startsPart = written.follows(word, '/') || written.follows(word, '?');
            standard.add(startsPart ? '/' : written.gap(word), written, word);
        }
    }

    @Override
    public long compare(Words a, Words b) {
        int pathOfA = a.find('/', 1);
        int pathOfB = b.find('/', 1);
        long found = Codes.compare(one.whole(a), other.whole(b));
        if (one.of(a, 0, pathOfA).isSame(other.of(b, 0, pathOfB))) {
            return found | Finding.SAME_DOMAIN.bit();
        }
        return found | Finding.SAME_START.when(a.key(0) == b.key(0));
    }
}
