package likeness.format.parquet;

import java.util.Arrays;

/**
 * A decoded page of one column. A row has one entry or, in a list, one for each element.
 *
 * @param entries each as the number of its text, or {@link #NULL}
 * @param repetitions 0 for an entry that starts a row; empty if the column is in no list
 */
record Page(int[] entries, int[] repetitions, Texts texts) {
    static final int NULL = -1;
    static final Page NONE = new Page(new int[0], new int[0], Texts.NONE);

    int rowsStarted() {
        return repetitions.length == 0
                ? entries.length
                : (int) Arrays.stream(repetitions).filter(level -> level == 0).count();
    }
}
