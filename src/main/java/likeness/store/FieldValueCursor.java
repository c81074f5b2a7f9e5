package likeness.store;

import likeness.text.FoldedWords;
import likeness.text.Folding;

/** Walks a profile's values, blanks left out, without making objects. One cursor serves one thread. */
public final class FieldValueCursor {
    private final Dataset dataset;
    private final RowValues values = new RowValues();
    private int file;

    @SuppressWarnings("UnusedVariable") // Keeps the reads from being optimised away.
    private int checksum;

    public FieldValueCursor(Dataset dataset) {
        this.dataset = dataset;
    }

    public void moveTo(int profile) {
        file = dataset.fileOf(profile);
        values.moveTo(dataset.files().get(file), dataset.rowOf(profile));
    }

    /**
     * Prefetches the rows of these profiles, which are scattered in memory. The reads do not wait for each other, so
     * walking the profiles afterwards is far quicker.
     */
    public void readAhead(int from, int to) {
        for (int profile = from; profile < to; profile++) {
            checksum += dataset.files().get(dataset.fileOf(profile)).table().touch(dataset.rowOf(profile));
        }
    }

    /** Moves to the next value, if the profile has one. */
    public boolean next() {
        return values.next();
    }

    /** The index of the value's field in {@link Dataset#fields()}. */
    public int field() {
        return dataset.fieldOf(file, values.column());
    }

    /** The value as written. */
    public String written() {
        return values.written();
    }

    /** The value in the standard spelling of its column's notation. */
    public String standard() {
        return values.standard();
    }

    /** The value in the standard spelling, with case, accents and white space folded. */
    public String folded() {
        return Folding.fold(values.standard());
    }

    /** Puts the value's words, in the standard spelling, into the buffer. */
    public void foldInto(FoldedWords words) {
        values.foldInto(words);
    }
}
