package likeness.format.export;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.format.data.ListedPairs;
import likeness.format.table.Sink;
import likeness.ga.Generation;
import likeness.history.Change;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Dataset;
import likeness.text.EnumNames;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/** The tables that Likeness hands back. */
public final class Exports {
    static final List<String> CLUSTER_COLUMNS = List.of("id", "source", "cluster_id", "confidence");

    private Exports() {}

    /** A row for each profile, in the order of the files, with its cluster and its original columns. */
    public static void clusters(
            Sink sink, Dataset dataset, Clusters clusters, ClusterIds ids, Confidence confidence, Work work) {
        OriginalColumns columns = new OriginalColumns(dataset, CLUSTER_COLUMNS);
        int[] fileSizes =
                dataset.files().stream().mapToInt(read -> read.table().size()).toArray();
        // Profiles are stored in another order than the rows, and scattered reads are fastest in a tight loop.
        int[] clusterOf = new int[dataset.size()];
        int[] sourceOf = new int[dataset.size()];
        double[] confidenceOf = new double[dataset.size()];
        for (int position = 0; position < clusterOf.length; position++) {
            int profile = dataset.inFileOrder(position);
            clusterOf[position] = ids.of(clusters.of(profile));
            sourceOf[position] = dataset.sourceOf(profile);
            confidenceOf[position] = confidence.ofProfile(profile);
        }
        EarlierExport.notingHighest(ids, sink)
                .write(
                        columns.names(),
                        dataset.size(),
                        position -> {
                            int source = 0;
                            int row = position;
                            while (row >= fileSizes[source]) {
                                row -= fileSizes[source++];
                            }
                            return columns.row(
                                    source,
                                    row,
                                    dataset.files().get(source).id(row),
                                    dataset.sources().get(sourceOf[position]),
                                    clusterOf[position],
                                    confidenceOf[position]);
                        },
                        work);
    }

    /** A row for each cluster, with the value that survives for each field. */
    public static void merged(
            Sink sink,
            Dataset dataset,
            Clusters clusters,
            ClusterIds ids,
            Confidence confidence,
            Survivorship rules,
            Work work) {
        byCluster(
                sink,
                new MergedRows(new MergeLayout(dataset), rules),
                clusters,
                ids,
                confidence,
                MergedRows.Cell::value,
                work);
    }

    /** The merged rows again, with the ids of the rows that each value came from in its place. */
    public static void origins(
            Sink sink,
            Dataset dataset,
            Clusters clusters,
            ClusterIds ids,
            Confidence confidence,
            Survivorship rules,
            Work work) {
        MergedRows rows = new MergedRows(new MergeLayout(dataset), rules);
        byCluster(sink, rows, clusters, ids, confidence, cell -> rows.ids(cell.from()), work);
    }

    private static void byCluster(
            Sink sink,
            MergedRows rows,
            Clusters clusters,
            ClusterIds ids,
            Confidence confidence,
            Function<MergedRows.Cell, Object> cell,
            Work work) {
        int[] order = ids.clustersById();
        sink.write(
                rows.names(),
                order.length,
                row -> rows.row(
                        ids.of(order[row]),
                        clusters.members().members(order[row]),
                        confidence.ofCluster(order[row]),
                        cell),
                work);
    }

    /** A row for each row whose lot changed. */
    public static void changes(Sink sink, List<Change> changes, Work work) {
        sink.write(
                List.of("id", "source", "change", "old_cluster_id", "cluster_id"),
                changes.size(),
                row -> {
                    Change change = changes.get(row);
                    return List.of(
                            change.id(),
                            change.source(),
                            EnumNames.of(change.kind()),
                            cell(change.oldClusterId()),
                            cell(change.clusterId()));
                },
                work);
    }

    private static Object cell(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : "";
    }

    /** Every pair that was compared, the highest score first. */
    public static void scoredPairs(Sink sink, Dataset dataset, ScoredPairs pairs, double threshold, Work work) {
        int[] order = pairs.bestFirst();
        sink.write(
                pairColumns(dataset, "score", "match"),
                order.length,
                row -> {
                    double score = pairs.score(order[row]);
                    return inFileOrder(dataset, pairs.pairs()[order[row]], score, score >= threshold ? 1 : 0);
                },
                work);
    }

    /** Listed pairs with their scores, in the order and the way round that they were listed. */
    public static void scoredPairs(
            Sink sink, Dataset dataset, ListedPairs pairs, double[] scores, double threshold, Work work) {
        sink.write(
                List.of("left_id", "right_id", "score", "match"),
                scores.length,
                row -> List.of(
                        dataset.id(pairs.left()[row]),
                        dataset.id(pairs.right()[row]),
                        scores[row],
                        scores[row] >= threshold ? 1 : 0),
                work);
    }

    /** Pairs with their labels, as a truth file. */
    public static void labelledPairs(Sink sink, Dataset dataset, LabelledPairs labelled, Work work) {
        long[] pairs = labelled.pairs();
        sink.write(
                pairColumns(dataset, "label"),
                pairs.length,
                row -> {
                    boolean same = labelled.answer(Pair.left(pairs[row]), Pair.right(pairs[row])) == Answer.SAME;
                    return inFileOrder(dataset, pairs[row], same ? 1 : 0);
                },
                work);
    }

    /** A row for each generation of a run. */
    public static void history(Sink sink, List<Generation> history, Work work) {
        sink.write(
                List.of("generation", "evaluations", "population", "best", "mean", "diversity", "held_back_loss"),
                history.stream()
                        .map(step -> List.<Object>of(
                                step.number(),
                                step.evaluations(),
                                step.population(),
                                step.best(),
                                step.mean(),
                                step.diversity(),
                                Double.isNaN(step.heldBackLoss()) ? "" : step.heldBackLoss()))
                        .toList(),
                work);
    }

    private static List<String> pairColumns(Dataset dataset, String... values) {
        List<String> columns = new ArrayList<>(List.of("left_id", "right_id"));
        columns.addAll(List.of(values));
        if (dataset.sources().size() > 1) {
            columns.addAll(List.of("left_source", "right_source"));
        }
        return columns;
    }

    private static List<Object> inFileOrder(Dataset dataset, long pair, Object... values) {
        int a = Pair.left(pair);
        int b = Pair.right(pair);
        boolean inOrder = dataset.fileOf(a) == dataset.fileOf(b)
                ? dataset.rowOf(a) < dataset.rowOf(b)
                : dataset.fileOf(a) < dataset.fileOf(b);
        int left = inOrder ? a : b;
        int right = inOrder ? b : a;
        List<Object> cells = new ArrayList<>(List.of(dataset.id(left), dataset.id(right)));
        cells.addAll(List.of(values));
        if (dataset.sources().size() > 1) {
            cells.addAll(List.of(sourceOf(dataset, left), sourceOf(dataset, right)));
        }
        return cells;
    }

    private static String sourceOf(Dataset dataset, int profile) {
        return dataset.sources().get(dataset.sourceOf(profile));
    }
}
