package likeness.store;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * One file's rows of text, exactly as read. A row may hold any number of cells under one column, and empty cells take
 * no room. Rows are packed as UTF-8 in blocks, so ten million of them cost little more than their bytes.
 */
public final class Table {
    static final int BLOCK_BITS = 11;
    static final int BLOCK_ROWS = 1 << BLOCK_BITS;

    /** A cell is its column and its length in bytes, each as a varint, and then its bytes. */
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

    /** The first rows alone. */
    public Table head(int rows) {
        return new Table(name, columns, List.of(blocks), Math.min(rows, size));
    }

    /** About this many rows, or all of a smaller table. They are chosen by content, so the rows' order has no say. */
    public int[] sample(int about) {
        if (size <= about) {
            return IntStream.range(0, size).toArray();
        }
        long bound = (long) ((double) about / size * Long.MAX_VALUE);
        int[] chosen =
                IntStream.range(0, size).filter(row -> hash(row) >>> 1 <= bound).toArray();
        // A table of a few rows repeated may have none under the bound, or far too many.
        return chosen.length >= about / 2 && chosen.length <= about * 2
                ? chosen
                : IntStream.range(0, about)
                        .map(i -> (int) ((long) i * size / about))
                        .toArray();
    }

    /** For each column, its values in a {@link #sample} of the rows, stripped and without the blanks. */
    public List<List<String>> sampleValues(int about) {
        List<List<String>> samples = Stream.<List<String>>generate(ArrayList::new)
                .limit(columns().size())
                .toList();
        CellCursor cells = new CellCursor();
        for (int row : sample(about)) {
            for (cells.moveTo(this, row); cells.next(); ) {
                if (!cells.isBlank()) {
                    samples.get(cells.column()).add(cells.text().strip());
                }
            }
        }
        return samples;
    }

    /** A hash of the row's cells as they are written. */
    public long hash(int row) {
        Block block = blockOf(row);
        int start = block.rowStart()[row % BLOCK_ROWS];
        CRC32C checksum = new CRC32C();
        checksum.update(block.bytes(), start, block.rowStart()[row % BLOCK_ROWS + 1] - start);
        return HashCommon.murmurHash3(checksum.getValue());
    }

    /** Prefetches the row, by reading its ends and middle. The result means nothing. */
    int touch(int row) {
        Block block = blockOf(row);
        int start = block.rowStart()[row % BLOCK_ROWS];
        int end = block.rowStart()[row % BLOCK_ROWS + 1];
        return start == end ? 0 : block.bytes()[start] + block.bytes()[(start + end) >>> 1] + block.bytes()[end - 1];
    }

    Block blockOf(int row) {
        return blocks[row >>> BLOCK_BITS];
    }
}
