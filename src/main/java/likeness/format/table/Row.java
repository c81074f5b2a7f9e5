package likeness.format.table;

import java.util.List;

/** One of the first rows of a file, from which its layout is worked out. */
record Row(int line, List<String> cells) {
    static final int HEAD_ROWS = 300;

    String cell(int column) {
        return column < cells.size() ? cells.get(column).strip() : "";
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }
}
