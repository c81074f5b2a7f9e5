package likeness.learn.rules;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.score.rules.Cells;
import likeness.store.CellCursor;
import likeness.store.Table;
import likeness.work.Work;

/** One column of the rows that are learned from, with each distinct text held once. */
final class RawColumn {
    /** With no more distinct numbers than this, a column is taken to hold codes. */
    private static final int MOST_CODES = 8;

    private static final double LEAST_NUMERIC_SHARE = 0.9;
    private static final int LEAST_ROWS_FOR_IDS = 20;
    private static final Pattern LEADING_ZERO = Pattern.compile("0\\d+");
    private static final Pattern ID_NAME = Pattern.compile("(?i:(.*[\\s_.-])?id)|.*[a-z](Id|ID)");

    private final String name;
    private final List<String> texts = new ArrayList<>(List.of(""));
    private final Object2IntOpenHashMap<String> indexOfText = new Object2IntOpenHashMap<>();
    private final int[] textOfRow;

    private RawColumn(String name, int rows) {
        this.name = name;
        this.textOfRow = new int[rows];
    }

    /** Every column of the table, for these rows. Of several cells under one column, the first counts. */
    static List<RawColumn> read(Table table, int[] rows, Work work) {
        List<RawColumn> columns = table.columns().stream()
                .map(name -> new RawColumn(name, rows.length))
                .toList();
        CellCursor cells = new CellCursor();
        for (int i = 0; i < rows.length; i++) {
            work.report("Reading columns", (double) i / rows.length);
            for (cells.moveTo(table, rows[i]); cells.next(); ) {
                columns.get(cells.column()).add(i, cells.text());
            }
        }
        return columns;
    }

    String name() {
        return name;
    }

    /** The distinct texts, the empty one first. */
    List<String> texts() {
        return texts;
    }

    /** For each row, the index of its text. Read only. */
    int[] textOfRow() {
        return textOfRow;
    }

    /** The number in each of the texts, or NaN. */
    double[] numbers() {
        boolean decimalComma = texts.stream().anyMatch(Cells::showsDecimalComma);
        return texts.stream()
                .mapToDouble(text -> Cells.number(text, decimalComma))
                .toArray();
    }

    Treatment evidentTreatment() {
        double[] numbers = numbers();
        double[] distinct = Arrays.stream(numbers)
                .filter(number -> !Double.isNaN(number))
                .sorted()
                .distinct()
                .toArray();
        if (textOfRow.length >= LEAST_ROWS_FOR_IDS
                && texts.size() > textOfRow.length
                && (ID_NAME.matcher(name).matches() || countsRows(distinct))) {
            return Treatment.IGNORED;
        }
        boolean holdsNumbers = distinct.length > MOST_CODES
                && Arrays.stream(numbers)
                                .filter(number -> !Double.isNaN(number))
                                .count()
                        >= LEAST_NUMERIC_SHARE * (texts.size() - 2)
                && texts.stream().filter(LEADING_ZERO.asMatchPredicate()).count() <= distinct.length / 20;
        return holdsNumbers ? Treatment.NUMBERS : Treatment.CATEGORIES;
    }

    /** Row numbers would give the class away in a file that is sorted by it. */
    private boolean countsRows(double[] distinct) {
        return distinct.length == textOfRow.length
                && (distinct[0] == 0 || distinct[0] == 1)
                && IntStream.range(0, distinct.length).allMatch(i -> distinct[i] == distinct[0] + i);
    }

    private void add(int row, String text) {
        if (textOfRow[row] == 0) {
            textOfRow[row] = indexOfText.computeIfAbsent(text, unused -> texts.size());
            if (textOfRow[row] == texts.size()) {
                texts.add(text);
            }
        }
    }
}
