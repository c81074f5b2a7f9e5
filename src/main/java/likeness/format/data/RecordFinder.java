package likeness.format.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.format.table.ReadTable;
import likeness.store.CellCursor;
import likeness.store.Dataset;
import likeness.store.ProfileFile;
import likeness.store.Role;
import likeness.store.Table;
import likeness.text.Blanks;
import likeness.text.Notation;
import likeness.work.Work;

/**
 * Finds the rows of one file that another program has copied out as records. That program may have folded their case
 * and accents, dropped columns, or saved no header.
 */
final class RecordFinder {
    /** A record's column is a file's if that holds this share of its values. Two linked files hold half each. */
    private static final double FEWEST_HELD = 0.25;

    private static final int ROWS_PER_REPORT = 10_000;

    private final Table records;
    private final ProfileFile file;
    private final Work work;

    /** For each column of the records that the file has, the file's. */
    private final Map<Integer, Integer> columnOf = new TreeMap<>();

    private RecordFinder(Table records, ProfileFile file, Work work) {
        this.records = records;
        this.file = file;
        this.work = work;
        lineUp();
    }

    /** For each record, the profiles that have all its values or, failing that, its id and most of them. */
    static List<IntList> profilesOf(Table records, Dataset dataset, Work work) {
        List<IntList> exact = Stream.<IntList>generate(IntArrayList::new)
                .limit(records.size())
                .toList();
        List<IntList> byId = Stream.<IntList>generate(IntArrayList::new)
                .limit(records.size())
                .toList();
        for (int file = 0; file < dataset.files().size(); file++) {
            int at = file;
            new RecordFinder(records, dataset.files().get(file), work)
                    .find(row -> dataset.profileAt(at, row), exact, byId);
        }
        return IntStream.range(0, records.size())
                .mapToObj(record ->
                        exact.get(record).isEmpty() && byId.get(record).size() == 1
                                ? byId.get(record)
                                : exact.get(record))
                .toList();
    }

    private void lineUp() {
        int width = file.uses().size();
        List<String[]> rows = IntStream.range(0, records.size())
                .mapToObj(row -> keys(records, row))
                .toList();
        List<Set<String>> wanted = IntStream.range(0, records.columns().size())
                .mapToObj(column -> rows.stream()
                        .map(keys -> keys[column])
                        .filter(key -> !key.isEmpty())
                        .collect(Collectors.toSet()))
                .toList();
        Set<String> anyWanted = wanted.stream().flatMap(Set::stream).collect(Collectors.toSet());
        List<Set<String>> held =
                Stream.<Set<String>>generate(HashSet::new).limit(width).toList();
        forEachRow(row -> {
            String[] keys = keys(file.table(), row);
            IntStream.range(0, width)
                    .filter(column -> anyWanted.contains(keys[column]))
                    .forEach(column -> held.get(column).add(keys[column]));
        });
        List<String> names = file.table().columns().stream().map(Columns::key).toList();
        for (int own = 0; own < wanted.size(); own++) {
            int column = own;
            ToLongFunction<Integer> found = other -> held.get(other).stream()
                    .filter(wanted.get(column)::contains)
                    .count();
            String name = records.columns().get(column);
            int named = name.equals(ReadTable.unnamedColumn(column)) ? -1 : names.indexOf(Columns.key(name));
            (named >= 0 ? Stream.of(named) : IntStream.range(0, width).boxed())
                    .max(Comparator.comparingLong(found).thenComparing(other -> -Math.abs(other - column)))
                    .filter(other -> found.applyAsLong(other)
                            >= Math.max(1, FEWEST_HELD * wanted.get(column).size()))
                    .ifPresent(other -> columnOf.put(column, other));
        }
    }

    private void find(IntUnaryOperator profileOfRow, List<IntList> exact, List<IntList> byId) {
        int id = List.copyOf(columnOf.values()).indexOf(file.columnOf(Role.ID));
        Map<Integer, List<String>> valuesOf = new HashMap<>();
        Map<List<String>, List<Integer>> withValues = new HashMap<>();
        Map<String, List<Integer>> withId = new HashMap<>();
        for (int record = 0; record < records.size(); record++) {
            String[] keys = keys(records, record);
            List<String> values =
                    columnOf.keySet().stream().map(column -> keys[column]).toList();
            // A town and a surname in common do not make a row this record.
            if (2 * filled(values) > filled(Arrays.asList(keys))) {
                valuesOf.put(record, values);
                withValues.computeIfAbsent(values, unused -> new ArrayList<>()).add(record);
                withId.computeIfAbsent(id < 0 ? "" : values.get(id), unused -> new ArrayList<>())
                        .add(record);
            }
        }
        forEachRow(row -> {
            String[] keys = keys(file.table(), row);
            List<String> values =
                    columnOf.values().stream().map(column -> keys[column]).toList();
            withValues
                    .getOrDefault(values, List.of())
                    .forEach(record -> exact.get(record).add(profileOfRow.applyAsInt(row)));
            for (int record : id < 0 ? List.<Integer>of() : withId.getOrDefault(values.get(id), List.of())) {
                List<String> own = Objects.requireNonNull(valuesOf.get(record));
                if (2
                                * IntStream.range(0, own.size())
                                        .filter(i -> own.get(i).equals(values.get(i)))
                                        .count()
                        > own.size()) {
                    byId.get(record).add(profileOfRow.applyAsInt(row));
                }
            }
        });
    }

    private void forEachRow(IntConsumer action) {
        for (int row = 0; row < file.table().size(); row++) {
            if (row % ROWS_PER_REPORT == 0) {
                work.report(
                        "Finding the labelled rows", (double) row / file.table().size());
            }
            action.accept(row);
        }
    }

    private static long filled(List<String> keys) {
        return keys.stream().filter(key -> !key.isEmpty()).count();
    }

    private static String[] keys(Table table, int row) {
        String[] keys = new String[table.columns().size()];
        Arrays.fill(keys, "");
        CellCursor cells = new CellCursor();
        for (cells.moveTo(table, row); cells.next(); ) {
            keys[cells.column()] += key(cells.text());
        }
        return keys;
    }

    /** The folded letters and digits. A number that went through a float may have gained or lost zeros after its point. */
    private static String key(String value) {
        String key = Columns.key(value.contains(".") ? Notation.DECIMAL_POINT.standard(value) : value);
        return Blanks.isBlank(key) ? "" : key;
    }
}
