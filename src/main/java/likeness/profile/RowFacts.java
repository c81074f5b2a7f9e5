package likeness.profile;

import java.util.List;

/** Walks the cells of a row that are facts. */
final class RowFacts {
    private final CellCursor cells = new CellCursor();
    private List<ColumnUse> uses = List.of();

    void moveTo(ProfileFile file, int row) {
        uses = file.uses();
        cells.moveTo(file.table(), row);
    }

    boolean next() {
        while (cells.next()) {
            if (use().role() == Role.FACT && !cells.isBlank()) {
                return true;
            }
        }
        return false;
    }

    int column() {
        return cells.column();
    }

    String written() {
        return cells.text();
    }

    String standard() {
        return use().notation().standard(cells.text());
    }

    /** The {@link FoldedWords#hash()} of the fact; the buffer is only room to work in. */
    long hash(FoldedWords words) {
        if (isStandard()) {
            return words.hash(cells.bytes(), cells.offset(), cells.length());
        }
        foldInto(words);
        return words.hash();
    }

    void foldInto(FoldedWords words) {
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
