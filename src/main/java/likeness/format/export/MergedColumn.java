package likeness.format.export;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import likeness.schema.ColumnName;
import likeness.schema.EveryColumn;
import likeness.schema.Meaning;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.Folding;

/**
 * One column of the merged rows.
 *
 * @param field its index among {@link EveryColumn}'s fields
 * @param columnsOfFile for each file, the columns that give its value, in the order in which they are joined
 * @param isPart whether it is one of several columns of a file that share a field, as first and last name may
 */
record MergedColumn(String name, int field, FieldType type, int[][] columnsOfFile, boolean isPart) {
    /** Two columns of one of these types are alternatives, such as a home and a mobile number, and no parts of a whole. */
    private static final Set<FieldType> ALTERNATIVES = Set.of(
            FieldType.PHONE, FieldType.EMAIL, FieldType.WEB_ADDRESS, FieldType.IDENTIFIER, FieldType.PRODUCT_CODE);

    private static final List<Meaning> NAME_ORDER =
            List.of(Meaning.GIVEN_NAME, Meaning.MIDDLE_NAME, Meaning.FAMILY_NAME, Meaning.NAME_SUFFIX);

    /** One for each field and each ignored column, in the order of the files. The parts of a field follow it. */
    static List<MergedColumn> of(Dataset dataset, EveryColumn every) {
        int files = dataset.files().size();
        Map<Integer, int[][]> columnsOfField = new LinkedHashMap<>();
        for (int file = 0; file < files; file++) {
            List<ColumnUse> uses = dataset.files().get(file).uses();
            for (int column = 0; column < uses.size(); column++) {
                if (uses.get(column).role() == Role.FACT || uses.get(column).role() == Role.IGNORED) {
                    add(
                            columnsOfField.computeIfAbsent(
                                    every.dataset().fieldOf(file, column), unused -> new int[files][0]),
                            file,
                            column);
                }
            }
        }
        List<MergedColumn> all = new ArrayList<>();
        columnsOfField.forEach((field, columns) -> all.addAll(new MergedColumn(
                        every.dataset().fields().get(field),
                        field,
                        every.schema().type(field),
                        columns,
                        false)
                .withParts(dataset)));
        return all;
    }

    boolean isIn(int file) {
        return columnsOfFile[file].length > 0;
    }

    /** Whether the file gives the value in parts, as opposed to giving several values. */
    boolean isInParts(Dataset dataset, int file) {
        List<String> names = dataset.files().get(file).table().columns();
        return columnsOfFile[file].length > 1
                && !ALTERNATIVES.contains(type)
                && Arrays.stream(columnsOfFile[file])
                                .mapToObj(names::get)
                                .map(Folding::nameKey)
                                .distinct()
                                .count()
                        > 1;
    }

    /** Columns that were lined up with one field stay columns of their own too, so that none is lost. */
    private List<MergedColumn> withParts(Dataset dataset) {
        Map<String, int[][]> parts = new LinkedHashMap<>();
        for (int file = 0; file < columnsOfFile.length; file++) {
            if (isInParts(dataset, file)) {
                Table table = dataset.files().get(file).table();
                for (int column : columnsOfFile[file]) {
                    String own = table.columns().get(column);
                    boolean isTaken = Folding.nameKey(own).equals(Folding.nameKey(name));
                    add(
                            parts.computeIfAbsent(
                                    isTaken ? own + " (" + table.name() + ")" : own,
                                    unused -> new int[columnsOfFile.length][0]),
                            file,
                            column);
                }
                IntArrays.stableSort(columnsOfFile[file], (a, b) -> placeInName(table, a) - placeInName(table, b));
            }
        }
        List<MergedColumn> all = new ArrayList<>(List.of(this));
        parts.forEach((part, columns) -> all.add(new MergedColumn(part, field, type, columns, true)));
        return all;
    }

    private static int placeInName(Table table, int column) {
        ColumnName name = ColumnName.of(table.columns().get(column));
        return NAME_ORDER.stream()
                .filter(name::means)
                .mapToInt(NAME_ORDER::indexOf)
                .findFirst()
                .orElse(0);
    }

    private static void add(int[][] columnsOfFile, int file, int column) {
        columnsOfFile[file] = IntStream.concat(Arrays.stream(columnsOfFile[file]), IntStream.of(column))
                .toArray();
    }
}
