package likeness.format.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import likeness.compare.MarkedValue;
import likeness.compare.SideBySide;
import likeness.format.table.QuestionWorkbook;
import likeness.format.table.Sink;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.work.Work;

/** Pairs for someone without Likeness to judge: a row each, with an empty answer and both rows' values side by side. */
public final class ReviewSheet {
    public static final int USUAL_QUESTIONS = 50;
    public static final int MOST_QUESTIONS = 10_000;

    private static final List<String> FIRST = List.of("left_id", "right_id", "same");
    private static final List<String> SIDES = List.of("left_", "right_");

    /** No person reads further across. */
    private static final int MOST_FIELDS = 200;

    private static final List<String> GUIDE = List.of(
            "Each line of the sheet Questions shows two rows of a list: the columns that start with left_, and those that start with right_.",
            "Do both describe the same person, or thing? Choose yes or no in the blue column, same. If you cannot tell, choose unsure or leave it empty.",
            "Values that differ are shaded, and the letters that differ are red. A typo, a nickname or a move does not make two people.",
            "You may sort, delete lines, add columns, and write in the column note. Please leave the ids and the values as they are.",
            "Save the workbook and send it back. Every yes is merged, and every no is kept apart.");

    private ReviewSheet() {}

    /** Only the columns that are compared are shown, so one that the user has set aside is not handed round. */
    public static void write(Sink sink, Dataset dataset, long[] pairs, Work work) {
        List<int[]> sides = Arrays.stream(pairs)
                .mapToObj(pair -> dataset.sortedAsInFiles(Pair.left(pair), Pair.right(pair)))
                .toList();
        SideBySide comparison = new SideBySide(dataset);
        List<String> filled = pairs.length == 0
                ? dataset.fieldsInColumnOrder()
                : comparison.filledFields(
                        sides.stream().flatMapToInt(Arrays::stream).toArray());
        List<String> fields = filled.stream()
                .filter(field -> dataset.fieldIndex(field) >= 0)
                .limit(MOST_FIELDS)
                .toList();
        QuestionWorkbook.fileOf(sink)
                .<Sink>map(file -> new QuestionWorkbook(file, FIRST.size() - 1, List.of("yes", "no", "unsure"), GUIDE))
                .orElse(sink)
                .write(
                        columns(dataset, fields),
                        pairs.length,
                        row -> row(dataset, sides.get(row), fields, comparison),
                        work);
    }

    private static List<String> columns(Dataset dataset, List<String> fields) {
        List<String> columns = new ArrayList<>(FIRST);
        for (String field :
                OriginalColumns.after(List.of("id", "source"), fields).subList(2, 2 + fields.size())) {
            SIDES.forEach(side -> columns.add(side + field));
        }
        columns.addAll(List.of("differences", "note"));
        if (dataset.sources().size() > 1) {
            SIDES.forEach(side -> columns.add(side + "source"));
        }
        return columns;
    }

    private static List<Object> row(Dataset dataset, int[] pair, List<String> fields, SideBySide comparison) {
        List<Object> cells = new ArrayList<>(List.of(dataset.id(pair[0]), dataset.id(pair[1]), ""));
        List<List<MarkedValue>> values = comparison.of(pair, pair.length, fields);
        List<String> differing = new ArrayList<>();
        for (int field = 0; field < fields.size(); field++) {
            cells.add(values.get(0).get(field));
            cells.add(values.get(1).get(field));
            if (values.get(0).get(field).differs()) {
                differing.add(fields.get(field));
            }
        }
        cells.addAll(List.of(String.join(", ", differing), ""));
        if (dataset.sources().size() > 1) {
            Arrays.stream(pair).forEach(profile -> cells.add(dataset.sources().get(dataset.sourceOf(profile))));
        }
        return cells;
    }
}
