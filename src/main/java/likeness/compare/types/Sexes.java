package likeness.compare.types;

import likeness.text.WordList;

/** A person's sex, as m or f where the word for it is known. Two that differ need no more said. */
final class Sexes implements Comparison {
    private static final WordList SEXES = WordList.load("sexes");

    @Override
    public void standardise(Words written, Words standard) {
        if (!standard.addListed(' ', SEXES, written.key(0, written.count()))) {
            Codes.addWhole(written, 0, standard);
        }
    }

    @Override
    public long compare(Words a, Words b) {
        return 0;
    }
}
