package likeness.format.data;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import likeness.store.Table;
import likeness.text.FoldedWords;
import likeness.work.Work;

/** The rows of a table by their text in one column. It holds two numbers a row and no text. */
final class ColumnIndex {
    static final int NONE = -1;

    private static final int ROWS_PER_TASK = 16_384;

    private final Table table;
    private final int column;
    private final int[] hashes;
    private final int[] slots;

    /** For each row whose text is repeated, the next row with that text. */
    private final Int2IntOpenHashMap nextAlike = new Int2IntOpenHashMap();

    private int firstEmpty = NONE;

    ColumnIndex(Table table, int column, Work work) {
        this.table = table;
        this.column = column;
        this.hashes = new int[table.size()];
        this.slots = new int[HashCommon.arraySize(table.size(), 0.6f)];
        nextAlike.defaultReturnValue(NONE);
        Arrays.fill(slots, NONE);
        work.forRanges("Reading ids", table.size(), ROWS_PER_TASK, (from, to) -> {
            for (int row = from; row < to; row++) {
                hashes[row] = hash(text(row));
            }
        });
        int ofEmpty = hash("");
        for (int row = table.size() - 1; row >= 0; row--) {
            int slot = hashes[row] & (slots.length - 1);
            while (slots[slot] != NONE
                    && !(hashes[slots[slot]] == hashes[row] && text(slots[slot]).equals(text(row)))) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] != NONE) {
                nextAlike.put(row, slots[slot]);
            }
            slots[slot] = row;
            firstEmpty = hashes[row] == ofEmpty && text(row).isEmpty() ? row : firstEmpty;
        }
    }

    /** The first row with the text, or {@link #NONE}. */
    int first(String text) {
        int hash = hash(text);
        int slot = hash & (slots.length - 1);
        while (slots[slot] != NONE
                && !(hashes[slots[slot]] == hash && text(slots[slot]).equals(text))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slots[slot];
    }

    /** The next row with the same text as this one, or {@link #NONE}. */
    int next(int row) {
        return nextAlike.get(row);
    }

    /** The rows whose text is repeated in a later row, in order. */
    int[] repeated() {
        return nextAlike.keySet().intStream().sorted().toArray();
    }

    int firstEmpty() {
        return firstEmpty;
    }

    boolean isUnique() {
        return nextAlike.isEmpty() && firstEmpty == NONE;
    }

    private String text(int row) {
        return table.cell(row, column).strip();
    }

    private static int hash(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = FoldedWords.extendHash(hash, text.charAt(i));
        }
        return (int) HashCommon.murmurHash3(hash);
    }
}
