package likeness.ui.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.profile.Folding;
import likeness.profile.ProfileFile;

/**
 * A label of the other files, with which a column of the shown file can be lined up.
 *
 * @param columns the names of the other files' columns under it
 */
record Partner(String label, List<String> columns) {
    static final Partner NOTHING = new Partner("", List.of());

    static List<Partner> of(int shown, List<ProfileFile> files) {
        Map<String, Partner> byKey = new LinkedHashMap<>();
        for (int other = 0; other < files.size(); other++) {
            ProfileFile file = files.get(other);
            for (int column : other == shown ? new int[0] : file.factColumns()) {
                String label = file.uses().get(column).label();
                byKey.merge(
                        Folding.labelKey(label),
                        new Partner(label, List.of(file.table().columns().get(column))),
                        Partner::and);
            }
        }
        return List.copyOf(byKey.values());
    }

    String name() {
        return columns.isEmpty() ? "Nothing" : String.join(", ", columns);
    }

    boolean has(String otherLabel) {
        return Folding.labelKey(label).equals(Folding.labelKey(otherLabel));
    }

    /** The label that lines a column of the file up with this and with nothing else. */
    String labelFor(String column, ShownFile file) {
        if (columns.isEmpty()) {
            boolean isTaken = file.partners().stream()
                    .flatMap(partner -> partner.columns.stream())
                    .map(Folding::labelKey)
                    .anyMatch(Folding.labelKey(column)::equals);
            return isTaken ? column + " in " + file.table().name() : column;
        }
        // A label that the others took from this file goes with the column that it came from.
        return file.table().columns().contains(label) ? columns.get(0) : label;
    }

    private Partner and(Partner other) {
        return new Partner(
                label,
                Stream.concat(columns.stream(), other.columns.stream())
                        .distinct()
                        .toList());
    }
}
