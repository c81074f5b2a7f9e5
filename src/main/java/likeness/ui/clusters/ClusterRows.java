package likeness.ui.clusters;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.chart.graph.ClusterMap;
import likeness.chart.graph.Selection;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.compare.MarkedValue;
import likeness.compare.SideBySide;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Profile;

/** All rows of one cluster, and after them the rows of other clusters that came near to joining it. */
record ClusterRows(Clusters clusters, int cluster, List<String> fields, List<Line> lines) {

    /** Only a threshold that is far too low makes a larger cluster. */
    static final int MOST_ROWS = 2000;

    private static final int MOST_NEARBY = 8;
    private static final int MOST_FIELDS = 60;

    /** One row. {@code place} is the id of its cluster, as exports give it. */
    record Line(Profile profile, String place, boolean isMember, double confidence, List<MarkedValue> values) {}

    static ClusterRows of(ClusterMap map, ClusterIds ids, int cluster, Selection selection, SideBySide comparison) {
        Dataset dataset = map.matched().dataset();
        Clusters clusters = map.clusters();
        int[] members = dataset.sortedAsInFiles(clusters.members().members(cluster));
        members = Arrays.copyOf(members, Math.min(members.length, MOST_ROWS));
        int voters = members.length;
        int[] nearby = IntStream.concat(
                        map.pairsOf(cluster).stream()
                                .flatMapToInt(pair -> IntStream.of(Pair.left(pair), Pair.right(pair)))
                                .filter(profile -> clusters.of(profile) != cluster)
                                .distinct()
                                .limit(MOST_NEARBY),
                        selection.profiles().stream()
                                .mapToInt(profile -> profile)
                                .filter(profile -> clusters.of(profile) != cluster))
                .distinct()
                .toArray();
        int[] shown =
                IntStream.concat(Arrays.stream(members), Arrays.stream(nearby)).toArray();
        List<String> fields =
                comparison.filledFields(shown).stream().limit(MOST_FIELDS).toList();
        List<List<MarkedValue>> values = comparison.of(shown, voters, fields);
        List<Line> lines = IntStream.range(0, shown.length)
                .mapToObj(i -> new Line(
                        dataset.profile(shown[i]),
                        String.valueOf(ids.of(clusters.of(shown[i]))),
                        i < voters,
                        map.confidence().ofProfile(shown[i]),
                        values.get(i)))
                .toList();
        return new ClusterRows(clusters, cluster, fields, lines);
    }
}
