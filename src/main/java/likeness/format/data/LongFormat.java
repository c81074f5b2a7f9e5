package likeness.format.data;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.file.Limits;
import likeness.format.table.ReadTable;
import likeness.pairs.Groups;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/** Pivots a table in long format, with a row for each id, field and value, into one with a row for each profile. */
final class LongFormat {
    private LongFormat() {}

    static ReadTable pivotIfLong(ReadTable read, Work work) {
        Table table = read.table();
        int id = Columns.find(table, Columns.ID);
        int field = Columns.find(table, List.of("label", "attribute"));
        int value = Columns.find(table, List.of("value"));
        int source = Columns.find(table, Columns.SOURCE);
        if (id < 0 || field < 0 || value < 0) {
            return read;
        }
        int[] others = IntStream.range(0, table.columns().size())
                .filter(column -> column != field && column != value)
                .toArray();
        if (others.length > (source < 0 ? 1 : 2) && new ColumnIndex(table, id, work).isUnique()) {
            return read;
        }
        return new ReadTable(
                pivot(table, byProfile(table, id, source), others, field, value),
                read.report().withForm(read.report().form() + ", a row per fact"));
    }

    /** {@code others} are the columns that describe the whole profile, such as its id. */
    private static Table pivot(Table table, Groups profiles, int[] others, int field, int value) {
        List<String> columns =
                Arrays.stream(others).mapToObj(table.columns()::get).collect(Collectors.toCollection(ArrayList::new));
        Map<String, Integer> columnOf = new HashMap<>();

        TableBuilder rows = new TableBuilder();
        for (int profile = 0; profile < profiles.count(); profile++) {
            int first = profiles.member(profile, 0);
            if (profiles.size(profile) > Limits.VALUES_PER_PROFILE) {
                throw Limits.tooManyValues(place(table, first));
            }
            for (int i = 0; i < others.length; i++) {
                Set<String> seen = new HashSet<>();
                for (int row : profiles.members(profile)) {
                    String cell = table.cell(row, others[i]);
                    if (seen.add(cell.strip())) {
                        rows.add(i, cell);
                    }
                }
            }
            for (int row : profiles.members(profile)) {
                String name = table.cell(row, field).strip();
                List<String> values = table.cells(row, value);
                if (values.isEmpty()) {
                    continue;
                }
                if (name.isEmpty()) {
                    throw new InputException(place(table, row) + " has a value but no label.");
                }
                int column = columnOf.computeIfAbsent(name, unused -> columns.size());
                if (column == columns.size()) {
                    columns.add(name);
                }
                if (column >= Limits.COLUMNS) {
                    throw Limits.tooManyColumns(place(table, row));
                }
                values.forEach(text -> rows.add(column, text));
            }
            rows.endRow(table.line(first));
        }
        return rows.build(table.name(), columns);
    }

    private static Groups byProfile(Table table, int id, int source) {
        Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
        int[] profileOf = new int[table.size()];
        for (int row = 0; row < profileOf.length; row++) {
            String key = table.cell(row, id).strip();
            profileOf[row] = numbers.computeIfAbsent(
                    source < 0 ? key : key + '\n' + table.cell(row, source).strip(), unused -> numbers.size());
        }
        return Groups.of(profileOf);
    }

    private static String place(Table table, int row) {
        return Wording.place(table.name(), table.line(row));
    }
}
