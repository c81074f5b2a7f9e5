package likeness.store;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Packs cells into a {@link Table}, row after row. */
public final class TableBuilder {
    private static final int LONGEST_VARINT = 5;

    private final List<Table.Block> blocks = new ArrayList<>();
    private final int[] rowStart = new int[Table.BLOCK_ROWS + 1];
    private final int[] lines = new int[Table.BLOCK_ROWS];
    private byte[] bytes = new byte[0];
    private int length;
    private int rowsInBlock;
    private int size;

    /** Adds a cell to the open row. A column may be given several times. */
    public TableBuilder add(int column, String text) {
        if (!text.isEmpty()) {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            add(column, utf8, 0, utf8.length);
        }
        return this;
    }

    /** Adds a cell that is UTF-8 already, and not empty. */
    public void add(int column, byte[] utf8, int offset, int count) {
        bytes = ByteArrays.grow(bytes, length + count + 2 * LONGEST_VARINT);
        addVarint(column);
        addVarint(count);
        System.arraycopy(utf8, offset, bytes, length, count);
        length += count;
    }

    /** Adds a cell straight from a parser's buffer, which for ASCII makes no object. */
    public void add(int column, char[] chars, int offset, int count) {
        if (count == 0) {
            return;
        }
        int cellStart = length;
        bytes = ByteArrays.grow(bytes, length + count + 2 * LONGEST_VARINT);
        addVarint(column);
        addVarint(count);
        byte[] target = bytes;
        int start = length;
        int allBits = 0;
        for (int i = 0; i < count; i++) {
            char c = chars[offset + i];
            allBits |= c;
            target[start + i] = (byte) c;
        }
        if (allBits < 0x80) {
            length += count;
        } else {
            length = cellStart;
            add(column, new String(chars, offset, count));
        }
    }

    /** Forgets the cells of the open row. */
    public void dropRow() {
        length = rowStart[rowsInBlock];
    }

    /** Closes the open row, which stood on the given line of its file. */
    public TableBuilder endRow(int line) {
        lines[rowsInBlock++] = line;
        rowStart[rowsInBlock] = length;
        size++;
        if (rowsInBlock == Table.BLOCK_ROWS) {
            closeBlock();
        }
        return this;
    }

    /** Adds a whole row with one cell for each column. */
    public TableBuilder addRow(int line, List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            add(column, cells.get(column));
        }
        return endRow(line);
    }

    public int size() {
        return size;
    }

    /** Ends the table; the builder takes no more rows. */
    public Table build(String name, List<String> columns) {
        if (rowsInBlock > 0) {
            closeBlock();
        }
        return new Table(name, columns, blocks, size);
    }

    private void addVarint(int number) {
        int rest = number;
        for (; rest > 0x7F; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }

    private void closeBlock() {
        blocks.add(new Table.Block(
                Arrays.copyOf(bytes, length),
                Arrays.copyOf(rowStart, rowsInBlock + 1),
                Arrays.copyOf(lines, rowsInBlock)));
        length = 0;
        rowsInBlock = 0;
    }
}
