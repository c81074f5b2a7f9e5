package likeness.ui.clusters;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import likeness.chart.graph.ClusterMap;
import likeness.chart.graph.Selection;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.compare.SideBySide;
import likeness.engine.Cut;
import likeness.match.Trust;
import likeness.store.ProfileSearch;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * The clusters that the list and the graph show, in their order.
 *
 * @param trust of the whole result, whatever the query
 * @param nearest empty unless the result has no matches
 */
record Listing(
        ClusterMap map,
        ClusterIds ids,
        SideBySide comparison,
        int[] clusters,
        String query,
        ClusterMap.Order order,
        Trust trust,
        List<NearPair> nearest) {
    /** A ruling leaves every cluster in its place, so that the user can work down the list. */
    static Listing of(Cut cut, String query, ClusterMap.Order order, @Nullable Listing before, Work work) {
        boolean isSameCut = before != null && before.map.clusters().equals(cut.clusters());
        ClusterMap map = before != null && isSameCut ? before.map : mapOf(cut);
        int[] clusters = query.isBlank()
                ? map.linked(order)
                : map.holding(ProfileSearch.find(cut.matched().dataset(), query, work), order);
        if (before != null
                && before.hasScoresOf(cut)
                && before.map.threshold() == cut.threshold()
                && before.query.equals(query)
                && before.order == order) {
            int[] places = before.placesOf(map.clusters());
            IntArrays.mergeSort(clusters, (a, b) -> Integer.compare(places[a], places[b]));
        }
        Trust trust = cut.matched().trust(map.clusters(), map.confidence());
        SideBySide comparison = before != null && before.hasScoresOf(cut)
                ? before.comparison
                : new SideBySide(cut.matched().dataset());
        return new Listing(
                map,
                cut.ids(),
                comparison,
                clusters,
                query,
                order,
                trust,
                trust.hasMatches() ? List.of() : NearPair.in(cut.matched()));
    }

    static ClusterMap mapOf(Cut cut) {
        return new ClusterMap(
                cut.matched(),
                cut.clusters(),
                cut.ids(),
                cut.threshold(),
                cut.result().data().truth());
    }

    /** The place of the first listed cluster that holds one of the selected profiles, or -1. */
    int indexOf(Selection selection) {
        IntSet wanted = new IntOpenHashSet();
        selection.profiles().forEach(profile -> wanted.add(map.clusters().of(profile)));
        return IntStream.range(0, clusters.length)
                .filter(index -> wanted.contains(clusters[index]))
                .findFirst()
                .orElse(-1);
    }

    boolean hasScoresOf(Cut cut) {
        return map.matched().scoring().equals(cut.matched().scoring());
    }

    /** The profile by which the list names a cluster. */
    int firstAt(int index) {
        return map.clusters().members().member(clusters[index], 0);
    }

    int sizeAt(int index) {
        return map.clusters().members().size(clusters[index]);
    }

    /** For each cluster of a newer result, the first place in this listing of any of its members. */
    private int[] placesOf(Clusters later) {
        int[] places = new int[later.count()];
        Arrays.fill(places, clusters.length);
        for (int index = clusters.length - 1; index >= 0; index--) {
            for (int member : map.clusters().members().members(clusters[index])) {
                places[later.of(member)] = index;
            }
        }
        return places;
    }
}
