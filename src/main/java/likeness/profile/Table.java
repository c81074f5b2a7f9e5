package likeness.profile;

import java.util.ArrayList;
import java.util.List;

/**
 * One file's rows of text, exactly as read. A row may hold any number of cells under one column, and empty cells take
 * no room. Rows are packed as UTF-8 in blocks, so ten million of them cost little more than their bytes.
 */
public final class Table {
    static final int BLOCK_BITS = 11;
    static final int BLOCK_ROWS = 1 << BLOCK_BITS;

    /** A cell is its column and its length in bytes, each as a variable-length number, and then its bytes. */
    record Block(byte[] bytes, int[] rowStart, int[] line) {}

    private final String name;
    private final List<String> columns;
    private final Block[] blocks;
    private final int size;

    Table(String name, List<String> columns, List<Block> blocks, int size) {
        this.name = name;
        this.columns = List.copyOf(columns);
        this.blocks = blocks.toArray(Block[]::new);
        this.size = size;
    }

    /** The file's name, as messages show it. */
    public String name() {
        return name;
    }

    public List<String> columns() {
        return columns;
    }

    public int size() {
        return size;
    }

    /** Where the row stood in its file, counted from 1. */
    public int line(int row) {
        return blockOf(row).line()[row % BLOCK_ROWS];
    }

    /** The row's first cell under the column, or an empty text. */
    public String cell(int row, int column) {
        CellCursor cells = new CellCursor();
        cells.moveTo(this, row);
        return cells.seek(column) ? cells.text() : "";
    }

    /** Every cell of the row under the column. */
    public List<String> cells(int row, int column) {
        List<String> texts = new ArrayList<>();
        CellCursor cells = new CellCursor();
        cells.moveTo(this, row);
        while (cells.seek(column)) {
            texts.add(cells.text());
        }
        return texts;
    }

    Block blockOf(int row) {
        return blocks[row >>> BLOCK_BITS];
    }
}
