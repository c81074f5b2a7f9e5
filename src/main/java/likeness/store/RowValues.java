package likeness.store;

import java.util.List;
import likeness.text.FoldedWords;

/** Walks the cells of a row that are compared: those under a field, blanks left out. Serves one thread. */
public final class RowValues {
    private final CellCursor cells = new CellCursor();
    private List<ColumnUse> uses = List.of();

    public void moveTo(ProfileFile file, int row) {
        uses = file.uses();
        cells.moveTo(file.table(), row);
    }

    public boolean next() {
        while (cells.next()) {
            if (use().role() == Role.FACT && !cells.isBlank()) {
                return true;
            }
        }
        return false;
    }

    public int column() {
        return cells.column();
    }

    String written() {
        return cells.text();
    }

    String standard() {
        return use().notation().standard(cells.text());
    }

    /** The {@link FoldedWords#hash()} of the value; the buffer is only room to work in. */
    public long hash(FoldedWords words) {
        foldInto(words);
        return words.hash();
    }

    /** The {@link FoldedWords#fingerprint()} of the value; the buffer is only room to work in. */
    long fingerprint(FoldedWords words) {
        if (isStandard()) {
            return words.fingerprint(cells.bytes(), cells.offset(), cells.length());
        }
        foldInto(words);
        return words.fingerprint();
    }

    public void foldInto(FoldedWords words) {
        if (isStandard()) {
            words.fold(cells.bytes(), cells.offset(), cells.length());
        } else {
            words.fold(standard());
        }
    }

    private boolean isStandard() {
        return use().notation().leaves(cells.bytes(), cells.offset(), cells.length());
    }

    private ColumnUse use() {
        return uses.get(cells.column());
    }
}
