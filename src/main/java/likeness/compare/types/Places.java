package likeness.compare.types;

import likeness.text.WordList;

/** Towns, regions and countries, with words such as Saint and Mount abbreviated. */
final class Places implements Comparison {
    private static final WordList ABBREVIATIONS = WordList.load("abbreviations");

    private final WordList regions = WordList.load("regions");
    private final WordMatch words = new WordMatch();

    @Override
    public void standardise(Words written, Words standard) {
        addAbbreviated(written, 0, written.count(), standard);
    }

    /** Leaves out "and", so that it agrees with an ampersand, which folding has dropped. */
    static void addAbbreviated(Words written, int from, int to, Words standard) {
        for (int word = from; word < to; word++) {
            boolean isAnd = written.is(word, "and") || written.is(word, "und");
            if (!isAnd && !standard.addListed(written.gap(word), ABBREVIATIONS, written.key(word))) {
                standard.add(written.gap(word), written, word);
            }
        }
    }

    @Override
    public long compare(Words a, Words b) {
        int same = 0;
        while (same < Math.min(a.count(), b.count()) - 1 && a.key(same) == b.key(same)) {
            same++;
        }
        if (regions.relates(a.key(same, a.count()), b.key(same, b.count()))) {
            return (same == 0 ? Finding.ACRONYM : Finding.WORDS_MATCH).bit();
        }
        return Acronyms.relate(a, a.count(), b, b.count()) ? Finding.ACRONYM.bit() : words.compare(a, b);
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return words.say(finding, a, b);
    }
}
