package likeness.store;

import java.nio.charset.StandardCharsets;
import likeness.text.Blanks;

/** Walks a row's cells without making objects. One cursor serves one thread for any number of rows. */
public final class CellCursor {
    private byte[] bytes = new byte[0];
    private int position;
    private int end;
    private int column;
    private int offset;
    private int length;

    public void moveTo(Table table, int row) {
        Table.Block block = table.blockOf(row);
        bytes = block.bytes();
        position = block.rowStart()[row % Table.BLOCK_ROWS];
        end = block.rowStart()[row % Table.BLOCK_ROWS + 1];
    }

    /** Moves to the next cell, if the row has one. */
    public boolean next() {
        if (position == end) {
            return false;
        }
        column = readVarint();
        length = readVarint();
        offset = position;
        position += length;
        return true;
    }

    /** Moves to the next cell under the column, if the row has one. */
    public boolean seek(int wanted) {
        while (next()) {
            if (column == wanted) {
                return true;
            }
        }
        return false;
    }

    public int column() {
        return column;
    }

    public String text() {
        return new String(bytes, offset, length, StandardCharsets.UTF_8);
    }

    /** Whether the cell is a mark for "no value". */
    public boolean isBlank() {
        return Blanks.isBlank(bytes, offset, length);
    }

    /** The array that holds the cell as UTF-8, from {@link #offset()} for {@link #length()} bytes. Read only. */
    public byte[] bytes() {
        return bytes;
    }

    public int offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    /** Seven bits a byte, lowest first. The high bit says that more follow. */
    private int readVarint() {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes[position++];
            number |= (part & 0x7F) << shift;
            if (part >= 0) {
                return number;
            }
        }
    }
}
