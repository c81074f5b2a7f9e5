package likeness.compare.types;

import likeness.text.WordList;

/** Towns, regions and countries, with words such as Saint and Mount abbreviated. */
final class Places implements Comparison {
    private static final WordList ABBREVIATIONS = WordList.load("abbreviations");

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
        return words.compare(a, b) | Finding.ACRONYM.when(Acronyms.relate(a, a.count(), b, b.count()));
    }

    @Override
    public String say(Finding finding, Words a, Words b) {
        return words.say(finding, a, b);
    }
}
