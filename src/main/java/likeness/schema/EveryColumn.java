package likeness.schema;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.text.Folding;
import likeness.text.Notation;
import likeness.text.NotationGuess;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * A dataset with every column read as a field, its ids and ignored columns too, since a rule may name any of them.
 *
 * @param dataset the same profiles under the same numbers
 */
public record EveryColumn(Dataset dataset, Schema schema) {
    private static final int ROWS_FOR_NOTATION = 2000;

    public static EveryColumn of(Dataset original) {
        Dataset all = original.withEachFile(EveryColumn::asFields);
        return new EveryColumn(all, Schema.of(all));
    }

    /** Whether {@link #field} would find the name. It reads no row. */
    public static boolean has(Dataset dataset, String name) {
        String key = Folding.nameKey(name);
        return dataset.files().stream()
                .flatMap(file -> Stream.concat(
                        file.table().columns().stream(), file.uses().stream().map(ColumnUse::field)))
                .anyMatch(known -> Folding.nameKey(known).equals(key));
    }

    /** The fields that are compared, and then the other columns, each as people expect to read them. */
    public static List<String> names(Dataset dataset) {
        Map<String, String> byKey = new LinkedHashMap<>();
        Stream.concat(
                        dataset.fieldsInColumnOrder().stream(),
                        dataset.files().stream()
                                .flatMap(file -> file.uses().stream())
                                .map(ColumnUse::field))
                .forEach(name -> byKey.putIfAbsent(Folding.nameKey(name), name));
        return List.copyOf(byKey.values());
    }

    /** Refuses a name that is no column's. The message starts with who named it, such as "A rule". */
    private static void require(Dataset dataset, String name, String namer) {
        if (!has(dataset, name)) {
            throw new InputException(namer + " names the column " + Wording.quote(name)
                    + ", which the data lacks. The columns are " + Wording.quoteAll(names(dataset)) + ".");
        }
    }

    /** The field of this name, or else the one that a column of this name is lined up with. */
    public int field(String name, String namer) {
        require(dataset, name, namer);
        int field = dataset.fieldIndex(name);
        for (int file = 0; field < 0; file++) {
            List<String> keys = dataset.files().get(file).table().columns().stream()
                    .map(Folding::nameKey)
                    .toList();
            int column = keys.indexOf(Folding.nameKey(name));
            field = column < 0 ? -1 : dataset.fieldOf(file, column);
        }
        return field;
    }

    private static ProfileFile asFields(ProfileFile file) {
        List<List<String>> samples = file.table().sampleValues(ROWS_FOR_NOTATION);
        List<ColumnUse> uses = new ArrayList<>();
        for (ColumnUse use : file.uses()) {
            boolean isUnread = use.role() != Role.FACT && use.role() != Role.ID && use.notation() == Notation.PLAIN;
            Notation notation = isUnread
                    ? NotationGuess.of(use.field(), samples.get(uses.size()), false)
                            .notation()
                    : use.notation();
            uses.add(new ColumnUse(Role.FACT, use.field(), notation, use.isChosen(), use.type()));
        }
        return new ProfileFile(file.table(), uses, file.kind());
    }
}
