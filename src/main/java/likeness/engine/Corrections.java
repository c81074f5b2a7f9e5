package likeness.engine;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.Reading;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.text.ColumnLists;
import likeness.text.Folding;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * Corrections that name a column but no file: each applies to every file that has the column. Case, spaces and
 * punctuation in a name do not count.
 *
 * @param roles the columns that take each role
 * @param fields by column, the field to read it as
 * @param kind what all the files are about
 */
public record Corrections(
        Map<Role, List<String>> roles,
        Map<String, String> fields,
        Map<String, Notation> notations,
        Map<String, FieldType> types,
        Optional<EntityKind> kind) {
    public static final Corrections NONE = new Corrections(Map.of(), Map.of(), Map.of(), Map.of(), Optional.empty());

    /** With lists such as {@code A,B} taken apart. Refuses a correction of a column that none of the files has. */
    Corrections checkedAgainst(List<Reading> readings) {
        List<String> columns = readings.stream()
                .flatMap(reading -> reading.file().table().columns().stream())
                .distinct()
                .toList();
        Map<Role, List<String>> apart = new HashMap<>();
        roles.forEach((role, lists) -> apart.put(role, ColumnLists.split(lists, columns)));
        Corrections checked = new Corrections(apart, fields, notations, types, kind);
        Stream.concat(
                        Arrays.stream(Role.values()).map(checked::named),
                        Stream.of(fields.keySet(), notations.keySet(), types.keySet()))
                .flatMap(Collection::stream)
                .filter(name -> columns.stream().noneMatch(column -> isColumn(name, column)))
                .findFirst()
                .ifPresent(name -> {
                    throw noSuchColumn(name, columns);
                });
        return checked;
    }

    /** Refuses a file whose own request corrects a column that it does not have, which opening would pass over. */
    public static void checkRequest(Reading reading) {
        absentColumns(reading).findFirst().ifPresent(name -> {
            throw noSuchColumn(name, reading.file().table().columns());
        });
    }

    /** A warning for each correction of a column that its file does not have, as when newer data has renamed it. */
    public static List<String> unheeded(ProfileSet set) {
        return set.files().readings().stream()
                .flatMap(reading -> absentColumns(reading)
                        .map(name -> reading.file().table().name() + " has no column " + Wording.quote(name)
                                + ", so the project's correction of it does not apply."))
                .toList();
    }

    private static Stream<String> absentColumns(Reading reading) {
        DataFile request = reading.request();
        return Stream.of(
                        request.roles(),
                        request.fields(),
                        request.notations(),
                        request.choices().types())
                .flatMap(corrected -> corrected.keySet().stream())
                .distinct()
                .filter(name -> !reading.file().table().columns().contains(name));
    }

    /** The file's request, with the corrections of the columns that it has. */
    DataFile applyTo(Reading reading) {
        DataFile request = kind.map(reading.request()::withKind).orElse(reading.request());
        for (String column : reading.file().table().columns()) {
            for (Role role : Role.values()) {
                if (named(role).stream().anyMatch(name -> isColumn(name, column))) {
                    request = request.withRole(column, role);
                }
            }
            for (Map.Entry<String, String> field : fields.entrySet()) {
                request = isColumn(field.getKey(), column) ? request.withField(column, field.getValue()) : request;
            }
            for (Map.Entry<String, Notation> notation : notations.entrySet()) {
                request = isColumn(notation.getKey(), column)
                        ? request.withNotation(column, notation.getValue())
                        : request;
            }
            for (Map.Entry<String, FieldType> type : types.entrySet()) {
                request = isColumn(type.getKey(), column) ? request.withType(column, type.getValue()) : request;
            }
        }
        return request;
    }

    private List<String> named(Role role) {
        return roles.getOrDefault(role, List.of());
    }

    private static InputException noSuchColumn(String name, List<String> columns) {
        return new InputException(
                "There is no column " + Wording.quote(name) + ". The columns are " + Wording.quoteAll(columns) + ".");
    }

    private static boolean isColumn(String name, String column) {
        return Folding.nameKey(name).equals(Folding.nameKey(column));
    }
}
