package likeness.format.data;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import likeness.format.file.Limits;
import likeness.format.table.ReadTable;
import likeness.format.table.Report;
import likeness.store.CellCursor;
import likeness.store.Role;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.Work;

/**
 * Joins the rows that start with one web address. A query of linked data, such as those that Duke reads, gives a row
 * for each combination of a thing's values, and the address names the thing.
 */
final class ResourceRows {
    private static final int ROWS_TRIED = 200;

    private ResourceRows() {}

    static ReadTable joinIfRepeated(ReadTable read, DataFile request, Work work) {
        Table table = read.table();
        boolean isId = read.report().lacksHeader()
                && table.columns().size() > 1
                && request.roles().entrySet().stream()
                        .allMatch(chosen ->
                                chosen.getKey().equals(table.columns().get(0)) == (chosen.getValue() == Role.ID));
        if (!isId
                || !Arrays.stream(table.sample(ROWS_TRIED))
                        .allMatch(row -> table.cell(row, 0).matches("https?://.+"))) {
            return read;
        }
        ColumnIndex index = new ColumnIndex(table, 0, work);
        TableBuilder rows = new TableBuilder();
        Report.Skipped joined = Report.Skipped.none(Report.Reason.JOINED);
        CellCursor cells = new CellCursor();
        for (int first = 0; first < table.size(); first++) {
            if (index.first(table.cell(first, 0).strip()) != first) {
                joined = joined.and(table.line(first));
                continue;
            }
            Set<String> seen = new HashSet<>();
            for (int row = first;
                    row != ColumnIndex.NONE && seen.size() <= Limits.VALUES_PER_PROFILE;
                    row = index.next(row)) {
                for (cells.moveTo(table, row); cells.next(); ) {
                    if (seen.add(cells.column() + ":" + cells.text().strip())) {
                        rows.add(cells.column(), cells.text());
                    }
                }
            }
            if (seen.size() > Limits.VALUES_PER_PROFILE) {
                throw Limits.tooManyValues(Wording.place(table.name(), table.line(first)));
            }
            rows.endRow(table.line(first));
        }
        return joined.count() == 0
                ? read
                : new ReadTable(
                        rows.build(table.name(), table.columns()), read.report().with(joined));
    }
}
