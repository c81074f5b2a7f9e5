package likeness.api;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.engine.Outcome;
import likeness.engine.ProjectRun;
import likeness.format.data.ListedPairs;
import likeness.format.export.EarlierExport;
import likeness.format.export.Survivorship;
import likeness.format.export.VectorRows;
import likeness.format.table.FileSink;
import likeness.format.table.MemorySink;
import likeness.format.table.Sink;
import likeness.history.Changes;
import likeness.history.Ledger;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.project.Clustering;
import likeness.project.Export;
import likeness.project.IdHistory;
import likeness.project.MatchJob;
import likeness.review.rulings.Lapse;
import likeness.score.Explanation;
import likeness.store.Dataset;
import likeness.work.Work;

/**
 * The result of matching: every row in exactly one cluster, and a score for any pair. It holds the rows in memory, is
 * immutable, and is safe to share between threads. Its jobs run as those of the {@link Linker} that made it.
 */
public final class Matches {
    private final Linker linker;
    private final Outcome outcome;
    private final MatchResult result;

    Matches(Linker linker, Outcome outcome) {
        this.linker = linker;
        this.outcome = outcome;
        this.result = outcome.result();
    }

    /** The model that was applied or learned, with the threshold of these matches. */
    public MatchModel model() {
        return new MatchModel(result.model());
    }

    /**
     * The same scores cut at another threshold, which needs no new matching.
     *
     * @throws LikenessException if it is not from 0 to 1
     */
    public Matches atThreshold(double threshold) {
        Clustering clustering = outcome.job()
                .clustering()
                .withThreshold(model().withThreshold(threshold).threshold());
        MatchJob job = outcome.job().withClustering(clustering).withExports(List.of());
        return new Matches(linker, linker.run(engine -> engine.export(outcome.data(), result, job)));
    }

    /**
     * The same clusters under the ids of an earlier export. A cluster keeps the id of the old one with which it shares
     * most rows, and a new cluster gets an id that was never used.
     *
     * @param export what {@link #writeClusters} wrote, as a file or as rows
     */
    public Matches continuing(Rows export) {
        return continuing(work -> EarlierExport.read(export.request().source(), work));
    }

    /** The same clusters under the ids of earlier matches. */
    public Matches continuing(Matches earlier) {
        return continuing(earlier.outcome::ledger);
    }

    private Matches continuing(Function<Work, Ledger> ledger) {
        return new Matches(
                linker,
                linker.run(engine -> engine.export(
                        outcome.data(),
                        result,
                        outcome.job()
                                .withIds(IdHistory.of(ledger.apply(linker.work())))
                                .withExports(List.of()))));
    }

    /** The rows that were added or removed, or have another cluster id, since the clusters that these continue. */
    public List<RowChange> changes() {
        return outcome.changes().map(Changes::all).orElse(List.of()).stream()
                .map(change -> new RowChange(
                        change.id(),
                        change.source(),
                        RowChange.Kind.valueOf(change.kind().name()),
                        change.oldClusterId(),
                        change.clusterId()))
                .toList();
    }

    /** Writes the {@link #changes}. */
    public void writeChanges(Path file) {
        export(Export.Content.CHANGES, file);
    }

    /** The same, as a table in a database. */
    public void writeChanges(Database.NewTable table) {
        export(Export.Content.CHANGES, table.sink());
    }

    /** A sentence for each of a project's answers that binds nothing, because one of its rows is gone. */
    public List<String> lapsedAnswers() {
        return outcome.lapsed().stream().map(Lapse::sentence).toList();
    }

    /**
     * Saves the job as a project, which the window opens and {@link Linker#runProject} repeats.
     *
     * @throws LikenessException if some rows are not in a file, since a project holds no copy of its data
     */
    public void saveProject(Path file) {
        linker.run(engine -> {
            ProjectRun.save(file, outcome, linker.work());
            return file;
        });
    }

    /** How far these matches can be trusted. Look at it before you use them unchecked. Each call works it out anew. */
    public Trust trust() {
        var trust = outcome.trust();
        return new Trust(
                Trust.Level.valueOf(trust.level().name()),
                trust.sureShare(),
                trust.sureShareOfMatched(),
                trust.statement());
    }

    /** Every cluster, those of a single row included, in the order of their ids. Each call builds the list anew. */
    public List<Cluster> clusters() {
        Clusters clusters = outcome.clusters();
        return IntStream.range(0, clusters.count())
                .mapToObj(cluster -> new Cluster(
                        outcome.ids().of(cluster),
                        rowsOf(clusters.members().members(cluster)),
                        outcome.confidence().ofCluster(cluster)))
                .sorted(Comparator.comparingInt(Cluster::id))
                .toList();
    }

    /**
     * How the sources link in the clusters, in two sentences for people to read: one to one, many to one, many to many
     * or not at all, and which have copies inside. Empty if there is only one source.
     */
    public String howSourcesLink() {
        return SourceLinks.of(result.dataset(), outcome.clusters()).describe();
    }

    /**
     * The row at a position of a table, both counted from 0.
     *
     * @throws IndexOutOfBoundsException if there is no such row
     */
    public Row row(int table, int index) {
        return rowOf(profileAt(table, index));
    }

    /** How alike two different rows are, from 0 to 1, whether or not matching compared them. */
    public double score(Row left, Row right) {
        return result.scoring().score(new long[] {pairOf(left, right)}, linker.work())[0];
    }

    /** The score of two different rows, split into parts that add up to it. */
    public PairExplanation explain(Row left, Row right) {
        long pair = pairOf(left, right);
        Explanation why = result.scoring().explain(Pair.left(pair), Pair.right(pair));
        return new PairExplanation(
                why.score(),
                why.scale() == Explanation.Scale.LOG_ODDS,
                why.parts().stream()
                        .map(part -> new PairExplanation.Part(part.name(), part.amount(), part.detail()))
                        .toList());
    }

    /**
     * The two rows as a cosine model's vectors, with a row for each value: the table of {@code score --vectors}.
     *
     * @throws LikenessException if the model is of another kind
     */
    public List<Map<String, String>> vectors(Row left, Row right) {
        ListedPairs pair = new ListedPairs(
                new int[] {profileAt(left.table(), left.index())}, new int[] {profileAt(right.table(), right.index())});
        MemorySink table = LikenessException.guard(() -> {
            MemorySink sink = new MemorySink();
            VectorRows.write(sink, result.dataset(), result.scoring(), pair, linker.work());
            return sink;
        });
        return table.rows().stream()
                .map(cells -> byColumn(table.columns(), cells))
                .toList();
    }

    /** Where a rule gave way to an answer or to another rule, a sentence each. */
    public List<String> conflicts() {
        return outcome.result().conflicts().stream()
                .map(conflict -> conflict.describe(outcome.result().dataset()))
                .toList();
    }

    /** One row for each cluster, by column name: the table of {@link #writeMerged}. */
    public List<Map<String, String>> mergedRows(String... keep) {
        MemorySink table = new MemorySink();
        export(Export.Content.MERGED, table, keep);
        return table.rows().stream()
                .map(cells -> byColumn(table.columns(), cells))
                .toList();
    }

    /** Writes every row with its cluster and a confidence: as a workbook if the name ends in {@code .xlsx}, else as CSV. */
    public void writeClusters(Path file) {
        export(Export.Content.CLUSTERS, file);
    }

    /** The same, as a table in a database. */
    public void writeClusters(Database.NewTable table) {
        export(Export.Content.CLUSTERS, table.sink());
    }

    /**
     * Writes one row for each cluster. A name or an address comes whole from one row.
     *
     * @param keep rules as for the {@code --keep} of {@code match}, such as {@code "street=newest:updated"}; with none, the commonest value survives
     */
    public void writeMerged(Path file, String... keep) {
        export(Export.Content.MERGED, new FileSink(file), keep);
    }

    /** The same, as a table in a database. */
    public void writeMerged(Database.NewTable table, String... keep) {
        export(Export.Content.MERGED, table.sink(), keep);
    }

    /** Writes the table of {@link #writeMerged} with, in each value's place, the ids of the rows that it came from. */
    public void writeOrigins(Path file, String... keep) {
        export(Export.Content.ORIGINS, new FileSink(file), keep);
    }

    /** Writes at most this many pairs for someone to judge, best as {@code .xlsx}. {@link Linker#withAnswers} takes the filled sheet. */
    public void writeReviewSheet(Path file, int questions) {
        write(() -> Export.reviewSheet(new FileSink(file), questions));
    }

    /** Writes one self-contained web page about the inputs, the settings and the result, for someone who will not open Likeness. */
    public void writeReport(Path file) {
        export(Export.Content.REPORT, file);
    }

    /** Writes every pair that was compared, the highest score first. */
    public void writePairs(Path file) {
        export(Export.Content.PAIRS, file);
    }

    /** The same, as a table in a database. */
    public void writePairs(Database.NewTable table) {
        export(Export.Content.PAIRS, table.sink());
    }

    private void export(Export.Content content, Path file) {
        export(content, new FileSink(file));
    }

    private void export(Export.Content content, Sink sink, String... keep) {
        write(() -> new Export(content, Survivorship.parse(List.of(keep)), sink));
    }

    /** Takes a supplier, so that a fault in the request is a {@link LikenessException} too. */
    private void write(Supplier<Export> request) {
        linker.run(engine -> {
            Export export = request.get();
            engine.write(outcome, export);
            return export;
        });
    }

    private long pairOf(Row left, Row right) {
        int a = profileAt(left.table(), left.index());
        int b = profileAt(right.table(), right.index());
        if (a == b) {
            throw new IllegalArgumentException("A pair needs two different rows, but both are " + left + ".");
        }
        return Pair.of(a, b);
    }

    private int profileAt(int table, int index) {
        Dataset dataset = result.dataset();
        return dataset.profileAt(
                table,
                Objects.checkIndex(index, dataset.files().get(table).table().size()));
    }

    private List<Row> rowsOf(int[] profiles) {
        return Arrays.stream(profiles)
                .mapToObj(this::rowOf)
                .sorted(Comparator.comparingInt(Row::table).thenComparingInt(Row::index))
                .toList();
    }

    private Row rowOf(int profile) {
        Dataset dataset = result.dataset();
        return new Row(dataset.fileOf(profile), dataset.rowOf(profile), dataset.id(profile));
    }

    private static Map<String, String> byColumn(List<String> columns, List<Object> cells) {
        Map<String, String> row = new LinkedHashMap<>();
        for (int column = 0; column < cells.size(); column++) {
            row.put(columns.get(column), cells.get(column).toString());
        }
        return Collections.unmodifiableMap(row);
    }
}
