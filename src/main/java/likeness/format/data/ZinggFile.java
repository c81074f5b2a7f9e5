package likeness.format.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.format.table.ReadTable;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.truth.Answer;
import likeness.work.InputException;

/** Reads Zingg's training data: records in groups by {@code z_cluster}, with {@code z_isMatch} 1, 0 or 2 for unsure. */
final class ZinggFile {
    private static final String CLUSTER = "zcluster";
    private static final String LABEL = "zismatch";
    private static final Set<String> OWN =
            Set.of(CLUSTER, LABEL, "zzid", "zprediction", "zscore", "zsource", "zzsource");
    private static final Pattern CODE = Pattern.compile("[012]");

    /** Unsure, and not yet labelled. */
    private static final Set<String> OPEN = Set.of("2", "2.0", "-1", "-1.0");

    private ZinggFile() {}

    /** Empty for a table of any other form. With no header, the cluster and the label come first. */
    static Optional<LabelledRecords> read(ReadTable read) {
        Table table = read.table();
        int cluster = Columns.find(table, List.of(CLUSTER));
        int label = Columns.find(table, List.of(LABEL));
        if (cluster >= 0 && label >= 0) {
            return Optional.of(read(table, cluster, label));
        }
        return read.report().lacksHeader() && startsWithGroups(table)
                ? Optional.of(read(table, 0, 1))
                : Optional.empty();
    }

    private static boolean startsWithGroups(Table table) {
        return table.columns().size() > 3
                && !List.of("+", "-").contains(table.cell(0, 0).strip())
                && IntStream.range(0, table.size())
                        .allMatch(
                                row -> CODE.matcher(table.cell(row, 1).strip()).matches())
                && 2 * rowsByCluster(table, 0).size() <= table.size();
    }

    private static LabelledRecords read(Table table, int cluster, int label) {
        List<LabelledRecords.Group> groups = new ArrayList<>();
        rowsByCluster(table, cluster).forEach((name, rows) -> {
            Answer answer = answer(table, rows.get(0), label);
            for (int row : rows) {
                if (answer(table, row, label) != answer) {
                    throw new InputException(table.name() + " gives the cluster " + Wording.quote(name)
                            + " two labels, on lines " + table.line(rows.get(0)) + " and " + table.line(row) + ".");
                }
            }
            groups.add(new LabelledRecords.Group(rows, answer));
        });
        List<Integer> kept = IntStream.range(0, table.columns().size())
                .filter(column -> column != cluster
                        && column != label
                        && !OWN.contains(Columns.key(table.columns().get(column))))
                .boxed()
                .toList();
        TableBuilder records = new TableBuilder();
        IntStream.range(0, table.size())
                .forEach(row -> records.addRow(
                        table.line(row),
                        kept.stream().map(column -> table.cell(row, column)).toList()));
        List<String> names = IntStream.range(0, kept.size())
                .mapToObj(i -> table.columns().get(kept.get(i)).equals(ReadTable.unnamedColumn(kept.get(i)))
                        ? ReadTable.unnamedColumn(i)
                        : table.columns().get(kept.get(i)))
                .toList();
        return new LabelledRecords(records.build(table.name(), names), groups, "Zingg's training data");
    }

    private static Answer answer(Table table, int row, int label) {
        return OPEN.contains(table.cell(row, label).strip()) ? Answer.UNKNOWN : Verdicts.read(table, row, label);
    }

    private static Map<String, List<Integer>> rowsByCluster(Table table, int cluster) {
        return IntStream.range(0, table.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> table.cell(row, cluster).strip(), LinkedHashMap::new, Collectors.toList()));
    }
}
