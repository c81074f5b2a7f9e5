package likeness.profile;

/** Walks a profile's facts, blanks left out, without making objects. One cursor serves one thread. */
public final class FactCursor {
    private final Dataset dataset;
    private final RowFacts facts = new RowFacts();
    private int file;

    public FactCursor(Dataset dataset) {
        this.dataset = dataset;
    }

    public void moveTo(int profile) {
        file = dataset.fileOf(profile);
        facts.moveTo(dataset.files().get(file), dataset.rowOf(profile));
    }

    /** Moves to the next fact, if the profile has one. */
    public boolean next() {
        return facts.next();
    }

    /** The index of the fact's label in {@link Dataset#labels()}. */
    public int label() {
        return dataset.labelOf(file, facts.column());
    }

    /** The value as written. */
    public String written() {
        return facts.written();
    }

    /** The value in the standard spelling, with case, accents and white space folded. */
    public String folded() {
        return Folding.fold(facts.standard());
    }

    /** Puts the value's words, in the standard spelling, into the buffer. */
    public void foldInto(FoldedWords words) {
        facts.foldInto(words);
    }
}
