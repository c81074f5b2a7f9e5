package likeness.io.data;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import likeness.io.Limits;
import likeness.io.Wording;
import likeness.io.table.ReadTable;
import likeness.profile.Groups;
import likeness.profile.Table;
import likeness.profile.TableBuilder;
import likeness.work.InputException;

/** Turns a table with a row per fact into one with a row per profile. */
final class FactRows {
    private FactRows() {}

    static ReadTable gatherIfFacts(ReadTable read) {
        Table table = read.table();
        int id = Columns.find(table, Columns.ID);
        int label = Columns.find(table, List.of("label", "attribute"));
        int value = Columns.find(table, List.of("value"));
        int source = Columns.find(table, Columns.SOURCE);
        if (id < 0 || label < 0 || value < 0 || table.columns().size() != (source < 0 ? 3 : 4)) {
            return read;
        }
        return new ReadTable(
                gather(table, id, source, label, value),
                read.report().withForm(read.report().form() + ", a row per fact"));
    }

    private static Table gather(Table table, int id, int source, int label, int value) {
        List<String> columns = new ArrayList<>(List.of(table.columns().get(id)));
        if (source >= 0) {
            columns.add(table.columns().get(source));
        }
        Map<String, Integer> columnOf = new HashMap<>();
        Groups profiles = byProfile(table, id, source);
        TableBuilder rows = new TableBuilder();
        for (int profile = 0; profile < profiles.count(); profile++) {
            int first = profiles.member(profile, 0);
            if (profiles.size(profile) > Limits.VALUES_PER_PROFILE) {
                throw Limits.tooManyValues(place(table, first));
            }
            rows.add(0, table.cell(first, id)).add(1, table.cell(first, source));
            for (int row : profiles.members(profile)) {
                String name = table.cell(row, label).strip();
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
