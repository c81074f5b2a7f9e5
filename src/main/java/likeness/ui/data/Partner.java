package likeness.ui.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.store.ProfileFile;
import likeness.text.Folding;

/**
 * A field of the other files, with which a column of the shown file can be lined up.
 *
 * @param columns the names of the other files' columns under it
 */
record Partner(String field, List<String> columns) {
    static final Partner NOTHING = new Partner("", List.of());

    static List<Partner> of(int shown, List<ProfileFile> files) {
        Map<String, Partner> byKey = new LinkedHashMap<>();
        for (int other = 0; other < files.size(); other++) {
            ProfileFile file = files.get(other);
            for (int column : other == shown ? new int[0] : file.fieldColumns()) {
                String field = file.uses().get(column).field();
                byKey.merge(
                        Folding.nameKey(field),
                        new Partner(field, List.of(file.table().columns().get(column))),
                        Partner::and);
            }
        }
        return List.copyOf(byKey.values());
    }

    String name() {
        return columns.isEmpty() ? "Nothing" : String.join(", ", columns);
    }

    boolean has(String otherField) {
        return Folding.nameKey(field).equals(Folding.nameKey(otherField));
    }

    /** The field that lines a column of the file up with this and with nothing else. */
    String fieldFor(String column, ShownFile file) {
        if (columns.isEmpty()) {
            boolean isTaken = file.partners().stream()
                    .flatMap(partner -> partner.columns.stream())
                    .map(Folding::nameKey)
                    .anyMatch(Folding.nameKey(column)::equals);
            return isTaken ? column + " in " + file.table().name() : column;
        }
        // A field that the others took from this file goes with the column that it came from.
        return file.table().columns().contains(field) ? columns.get(0) : field;
    }

    private Partner and(Partner other) {
        return new Partner(
                field,
                Stream.concat(columns.stream(), other.columns.stream())
                        .distinct()
                        .toList());
    }
}
