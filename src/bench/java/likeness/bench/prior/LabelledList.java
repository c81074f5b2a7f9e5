package likeness.bench.prior;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.MemorySource;
import likeness.store.Dataset;
import likeness.store.Table;
import likeness.synthetic.SyntheticList;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** Rows of text in one or more sources, each row with its entity, and the ways in which someone else might have had them. */
record LabelledList(List<Part> parts) {
    record Row(List<String> cells, int entity) {}

    record Part(String name, List<String> columns, List<Row> rows) {
        Part with(List<Row> others) {
            return new Part(name, columns, others);
        }
    }

    LabelledList {
        parts = parts.stream().filter(part -> !part.rows().isEmpty()).toList();
    }

    /** The training half of a task: {@code train/*.csv} and {@code train-truth.csv}. Its test half is never opened. */
    static LabelledList ofTask(Path folder) throws IOException {
        Table truth = read(folder.resolve("train-truth.csv"));
        Map<String, Integer> numbers = new HashMap<>();
        Map<String, Integer> entityOf = new HashMap<>();
        for (int row = 0; row < truth.size(); row++) {
            entityOf.put(truth.cell(row, 0), numbers.computeIfAbsent(truth.cell(row, 1), unused -> numbers.size()));
        }
        try (Stream<Path> files = Files.list(folder.resolve("train"))) {
            return new LabelledList(
                    files.sorted().map(file -> part(read(file), entityOf)).toList());
        }
    }

    static LabelledList of(SyntheticList list) {
        return new LabelledList(list.sources().stream()
                .map(source -> new Part(
                        source.name(),
                        source.columns(),
                        IntStream.range(0, source.rows().size())
                                .mapToObj(row -> new Row(source.rows().get(row), source.entities()[row]))
                                .toList()))
                .toList());
    }

    int size() {
        return parts.stream().mapToInt(part -> part.rows().size()).sum();
    }

    /** Whole entities, with about this many rows. */
    LabelledList shortened(int rows, RandomGenerator random) {
        double share = (double) rows / size();
        Map<Integer, Boolean> isKept = new HashMap<>();
        return keeping(row -> isKept.computeIfAbsent(row.entity(), unused -> random.nextDouble() < share));
    }

    /** This share of the entities keep their copies; each of the others keeps one row. */
    LabelledList withCopies(double share, RandomGenerator random) {
        Map<Integer, List<Row>> ofEntity = new TreeMap<>();
        parts.forEach(part -> part.rows()
                .forEach(row -> ofEntity.computeIfAbsent(row.entity(), unused -> new ArrayList<>())
                        .add(row)));
        Set<Row> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        ofEntity.values()
                .forEach(rows -> kept.addAll(
                        random.nextDouble() < share ? rows : List.of(rows.get(random.nextInt(rows.size())))));
        return keeping(kept::contains);
    }

    /** Each row with this chance, in each source another. */
    LabelledList thinned(double least, RandomGenerator random) {
        return new LabelledList(parts.stream()
                .map(part -> {
                    double share = random.nextDouble(least, 1);
                    return part.with(part.rows().stream()
                            .filter(row -> random.nextDouble() < share)
                            .toList());
                })
                .toList());
    }

    /** Each column but the first is emptied with this chance. */
    LabelledList withoutColumns(double chance, RandomGenerator random) {
        Map<String, Boolean> isGone = new HashMap<>();
        return new LabelledList(parts.stream()
                .map(part -> {
                    int[] kept = IntStream.range(0, part.columns().size())
                            .filter(at -> !isGone.computeIfAbsent(
                                    part.columns().get(at), unused -> at > 0 && random.nextDouble() < chance))
                            .toArray();
                    UnaryOperator<List<String>> select =
                            cells -> Arrays.stream(kept).mapToObj(cells::get).toList();
                    return new Part(
                            part.name(),
                            select.apply(part.columns()),
                            part.rows().stream()
                                    .map(row -> new Row(select.apply(row.cells()), row.entity()))
                                    .toList());
                })
                .toList());
    }

    /** All rows in one source, if the sources have the same columns. */
    LabelledList pooled() {
        return parts.stream().map(Part::columns).distinct().count() != 1
                ? this
                : new LabelledList(List.of(parts.get(0)
                        .with(parts.stream()
                                .flatMap(part -> part.rows().stream())
                                .toList())));
    }

    /** With column names that say nothing. */
    LabelledList unnamed() {
        Map<String, String> names = new HashMap<>();
        return new LabelledList(parts.stream()
                .map(part -> new Part(
                        part.name(),
                        part.columns().stream()
                                .map(column -> names.computeIfAbsent(column, unused -> "v" + names.size()))
                                .toList(),
                        part.rows()))
                .toList());
    }

    /** The list as Likeness would open it. */
    LabelledData open(Work work) {
        List<DataFile> files = parts.stream()
                .map(part -> DataFile.of(new MemorySource(
                        part.name(),
                        part.columns(),
                        part.rows().stream().map(Row::cells).toList())))
                .toList();
        Dataset dataset = OpenedData.read(files, work).dataset();
        int[] entityOf = new int[dataset.size()];
        Arrays.setAll(
                entityOf,
                profile -> parts.get(dataset.fileOf(profile))
                        .rows()
                        .get(dataset.rowOf(profile))
                        .entity());
        return new LabelledData(dataset, new Entities(entityOf));
    }

    private LabelledList keeping(Predicate<Row> isKept) {
        return new LabelledList(parts.stream()
                .map(part -> part.with(part.rows().stream().filter(isKept).toList()))
                .toList());
    }

    private static Table read(Path file) {
        return FileSource.of(file)
                .read(Layout.AUTO.withHeader(Layout.Header.PRESENT), Work.onThreads(1))
                .table();
    }

    /** The first column is the id. */
    private static Part part(Table table, Map<String, Integer> entityOf) {
        List<Row> rows = IntStream.range(0, table.size())
                .filter(row -> entityOf.containsKey(table.cell(row, 0)))
                .mapToObj(row -> new Row(
                        IntStream.range(1, table.columns().size())
                                .mapToObj(column -> table.cell(row, column))
                                .toList(),
                        entityOf.get(table.cell(row, 0))))
                .toList();
        return new Part(table.name(), table.columns().subList(1, table.columns().size()), rows);
    }
}
