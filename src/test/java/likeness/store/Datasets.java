package likeness.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** Small datasets written in place: a header line, then a line for each row, with cells split at {@code |}. */
public final class Datasets {
    private Datasets() {}

    /** The columns {@code id} and {@code entity} get those roles; {@code ;} parts several values in a cell. */
    public static ProfileFile file(String name, List<String> lines) {
        List<String> columns = List.of(lines.get(0).split("\\|"));
        TableBuilder rows = new TableBuilder();
        for (int line = 1; line < lines.size(); line++) {
            String[] cells = lines.get(line).split("\\|");
            for (int column = 0; column < cells.length; column++) {
                for (String value : cells[column].split(";")) {
                    rows.add(column, value);
                }
            }
            rows.endRow(line + 1);
        }
        Map<String, Role> roles = Map.of("id", Role.ID, "entity", Role.TRUTH);
        return new ProfileFile(
                rows.build(name, columns),
                columns.stream()
                        .map(column -> ColumnUse.of(roles.getOrDefault(column, Role.FACT), column))
                        .toList());
    }

    public static Dataset of(ProfileFile... files) {
        return Dataset.of(List.of(files), Work.onAllCores());
    }

    public static Dataset of(String... lines) {
        return of(file("people", List.of(lines)));
    }

    /** The dataset with the truth in its {@code entity} column. */
    public static LabelledData labelled(Dataset dataset) {
        Map<String, Integer> numbers = new HashMap<>();
        int[] entityOf = new int[dataset.size()];
        for (int profile = 0; profile < entityOf.length; profile++) {
            ProfileFile file = dataset.files().get(dataset.fileOf(profile));
            String entity = file.table().cell(dataset.rowOf(profile), file.columnOf(Role.TRUTH));
            entityOf[profile] = entity.isEmpty() ? Entities.NONE : numbers.computeIfAbsent(entity, e -> numbers.size());
        }
        return new LabelledData(dataset, new Entities(entityOf));
    }

    /** The number of the profile with this id. */
    public static int find(Dataset dataset, String id) {
        return IntStream.range(0, dataset.size())
                .filter(profile -> dataset.id(profile).equals(id))
                .findFirst()
                .orElseThrow();
    }
}
