package likeness.format.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import likeness.store.TableBuilder;

/** Walks one column of a row group. One thread may decode pages ahead while another packs the rows before them. */
final class ColumnCursor {
    private final Pages pages;
    private final Queue<Page> decoded = new ConcurrentLinkedQueue<>();
    private long rowsDecoded;

    private Page page = Page.NONE;
    private int entry;

    ColumnCursor(Pages pages) {
        this.pages = pages;
    }

    /** Decodes until the first rows are whole. A list may go on in the next page, so that takes one row more. */
    void decode(long rows) {
        try {
            while (rowsDecoded <= rows && pages.hasNext()) {
                Page next = pages.next();
                rowsDecoded += next.rowsStarted();
                decoded.add(next);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the values of the next row to the table's open row, and tells how many they are. */
    int addNextTo(TableBuilder table, int column) {
        Damage.unless(hasEntry());
        int values = 0;
        do {
            int text = page.entries()[entry++];
            Texts texts = page.texts();
            if (text != Page.NULL && texts.length()[text] > 0) {
                table.add(column, texts.bytes(), texts.start()[text], texts.length()[text]);
                values++;
            }
        } while (page.repetitions().length > 0 && hasEntry() && page.repetitions()[entry] > 0);
        return values;
    }

    boolean isAtEnd() {
        return !hasEntry() && !pages.hasNext();
    }

    private boolean hasEntry() {
        if (entry == page.entries().length && !decoded.isEmpty()) {
            page = decoded.remove();
            entry = 0;
        }
        return entry < page.entries().length;
    }
}
