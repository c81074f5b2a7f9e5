package likeness.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.chart.draw.Numerals;
import likeness.cluster.SourceLinks;
import likeness.evaluate.Confusion;
import likeness.history.Change;
import likeness.history.Changes;
import likeness.match.Trust;
import likeness.report.Section.Block;
import likeness.store.Dataset;
import likeness.store.Profile;
import likeness.text.EnumNames;
import likeness.text.Wording;

/** The sections on what was found. */
final class ResultSections {
    private static final int EXAMPLES = 2;
    private static final int MOST_ROWS_OF_EXAMPLE = 4;
    private static final int MOST_FIELDS_OF_EXAMPLE = 15;

    private ResultSections() {}

    static Section result(Account account) {
        Dataset dataset = account.dataset();
        int[] rows = new int[dataset.sources().size()];
        int[] alone = new int[rows.length];
        for (int profile = 0; profile < dataset.size(); profile++) {
            rows[dataset.sourceOf(profile)]++;
            alone[dataset.sourceOf(profile)] +=
                    account.sizeOf(account.clusters().of(profile)) == 1 ? 1 : 0;
        }
        Block counts = Block.of(
                        "A cluster is the rows that were taken for one and the same entity. Each row has a confidence from 0 to 1 in its place, and is"
                                + " sure from " + Trust.SURE
                                + " on. That is the model's own account; a spot check measures.",
                        SourceLinks.of(dataset, account.clusters()).describe(),
                        account.truth()
                                .map(truth -> againstTruth(Confusion.of(account.clusters(), truth)))
                                .orElse(""))
                .listing(
                        IntStream.range(0, rows.length).boxed().toList(),
                        rows.length,
                        List.of("Source", "Rows", "In a cluster with others", "On their own"),
                        source -> List.of(
                                dataset.sources().get(source),
                                Wording.number(rows[source]),
                                Wording.number(rows[source] - alone[source]),
                                Wording.number(alone[source])));
        return new Section("Result", List.of(counts), ReportCharts.of(account));
    }

    static Section examples(Account account) {
        int[] shared = account.shared().toArray();
        List<Block> blocks = new ArrayList<>(List.of(Block.of(
                shared.length == 0
                        ? "No cluster has more than one row."
                        : "The largest clusters and the most doubtful ones, where mistakes are likeliest.")));
        Stream.concat(
                        least(shared, cluster -> -account.sizeOf(cluster)),
                        least(shared, account.confidence()::ofCluster))
                .distinct()
                .forEach(cluster -> blocks.add(example(account, cluster)));
        return new Section("Examples", blocks, List.of());
    }

    static Section changes(Account account) {
        return Section.of(
                "Changes",
                account.changes()
                        .map(changes -> Block.of(
                                        "Since the earlier clusters: " + changes.summary(),
                                        changes.doubt().orElse(""))
                                .listing(
                                        regroupedFirst(changes),
                                        Section.MOST_LISTED,
                                        List.of("Change", "Id", "Source", "Row", "Old cluster", "Cluster"),
                                        change -> List.of(
                                                EnumNames.of(change.kind()),
                                                change.id(),
                                                change.source(),
                                                change.profile().isEmpty()
                                                        ? ""
                                                        : account.dataset()
                                                                .profile(change.profile()
                                                                        .getAsInt())
                                                                .name(),
                                                text(change.oldClusterId()),
                                                text(change.clusterId()))))
                        .orElseGet(() -> Block.of("There are no earlier clusters to compare with.")));
    }

    /** Rows that changed clusters are few and worth a look, and must not be crowded out by those that came or went. */
    private static List<Change> regroupedFirst(Changes changes) {
        return Stream.of(
                        Change.Kind.MERGED,
                        Change.Kind.SPLIT,
                        Change.Kind.MOVED,
                        Change.Kind.REMOVED,
                        Change.Kind.ADDED)
                .flatMap(kind -> changes.only(kind).all().stream())
                .toList();
    }

    private static Stream<Integer> least(int[] clusters, IntToDoubleFunction measure) {
        double[] measures = Arrays.stream(clusters).mapToDouble(measure).toArray();
        return IntStream.range(0, clusters.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> measures[i]))
                .limit(EXAMPLES)
                .map(i -> clusters[i]);
    }

    /** The cluster's first rows side by side. */
    private static Block example(Account account, int cluster) {
        Dataset dataset = account.dataset();
        List<Profile> rows = Arrays.stream(
                        dataset.sortedAsInFiles(account.clusters().members().members(cluster)))
                .limit(MOST_ROWS_OF_EXAMPLE)
                .mapToObj(dataset::profile)
                .toList();
        List<String> fields = dataset.fieldsInColumnOrder().stream()
                .filter(field ->
                        rows.stream().anyMatch(row -> !row.values(field).isEmpty()))
                .toList();
        Stream<String> ids =
                rows.stream().map(row -> row.id() + (dataset.sources().size() > 1 ? " of " + row.source() : ""));
        return Block.of(rows.size() < account.sizeOf(cluster) ? "The first " + rows.size() + " are shown." : "")
                .headed("Cluster " + account.ids().of(cluster) + ": " + Wording.count(account.sizeOf(cluster), "row")
                        + ", confidence " + Numerals.fixed(account.confidence().ofCluster(cluster), 2))
                .listing(
                        fields,
                        MOST_FIELDS_OF_EXAMPLE,
                        Stream.concat(Stream.of("Column"), ids).toList(),
                        field -> Stream.concat(
                                        Stream.of(field),
                                        rows.stream().map(row -> String.join(" · ", row.values(field))))
                                .toList());
    }

    private static String againstTruth(Confusion pairs) {
        return "By the truth that came with the data, " + Wording.percent(pairs.precision())
                + " of the matched pairs are right, and " + Wording.percent(pairs.recall())
                + " of the true pairs were found. If the model was trained on that truth, these figures flatter it.";
    }

    private static String text(OptionalInt id) {
        return id.isEmpty() ? "" : Integer.toString(id.getAsInt());
    }
}
