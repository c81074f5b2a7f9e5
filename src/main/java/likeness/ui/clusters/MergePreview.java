package likeness.ui.clusters;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import likeness.format.export.MergeLayout;
import likeness.format.export.MergedRows;
import likeness.format.export.Survivor;
import likeness.format.export.Survivorship;
import likeness.work.InputException;

/**
 * One cluster's merged row under some rules: a line for each column.
 *
 * @param fault why the rules cannot be followed here, or empty
 */
record MergePreview(List<Line> lines, String fault) {
    private static final int MOST_OTHERS = 12;

    /** {@code others} are the cluster's values that did not survive. */
    record Line(int column, String name, Survivor survivor, String value, String from, String others) {}

    static MergePreview of(MergeLayout layout, Survivorship rules, int[] members) {
        List<Survivor> survivors = layout.survivors(rules);
        List<String> names = layout.names();
        MergedRows asWritten = new MergedRows(layout, Survivorship.COMMONEST);
        List<List<MergedRows.Cell>> rows = Arrays.stream(members)
                .limit(MOST_OTHERS)
                .mapToObj(member -> asWritten.merge(new int[] {member}))
                .toList();
        List<MergedRows.Cell> merged;
        String fault = "";
        try {
            merged = new MergedRows(layout, rules).merge(members);
        } catch (InputException refusal) {
            merged = Collections.nCopies(names.size(), new MergedRows.Cell("", List.of()));
            fault = String.valueOf(refusal.getMessage());
        }
        List<Line> lines = new ArrayList<>();
        for (MergedRows.Cell cell : merged) {
            int column = lines.size();
            String value = cell.value().toString();
            String others = rows.stream()
                    .map(row -> row.get(column).value().toString())
                    .filter(other -> !other.isEmpty() && !other.equals(value))
                    .distinct()
                    .collect(Collectors.joining(" · "));
            lines.add(new Line(
                    column, names.get(column), survivors.get(column), value, asWritten.ids(cell.from()), others));
        }
        return new MergePreview(lines, fault);
    }
}
