package likeness.chart.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.cluster.Constraints;
import likeness.store.Dataset;

/**
 * The listed clusters, a tile each, with scores on the links and any mistakes marked.
 *
 * @param besideTruth whether each tile has its true links beside it
 * @param forPrint whether only whole tiles are drawn
 */
public record ClusterGraph(
        ClusterMap map, int[] listed, boolean besideTruth, Viewport view, Selection selection, boolean forPrint)
        implements Figure {
    private static final int MOST_CLUSTERS_IN_NUMBERS = 10_000;

    /** The graph of the first clusters, mistaken ones first, and a second with the true links if there is a truth. */
    public static List<ClusterGraph> all(ClusterMap map) {
        int[] listed = map.linked(ClusterMap.Order.MISTAKEN);
        return Stream.of(false, true)
                .filter(beside -> !beside || map.truth().isPresent())
                .map(beside ->
                        new ClusterGraph(map, listed, beside, Viewport.suiting(map, listed), Selection.NONE, true))
                .toList();
    }

    @Override
    public ClusterGraph printed() {
        return new ClusterGraph(map, listed, besideTruth, view, Selection.NONE, true);
    }

    @Override
    public Caption caption() {
        return new Caption(
                besideTruth ? "clusters-and-truth" : "clusters",
                (besideTruth ? "Predicted and true clusters" : "Predicted clusters") + " at threshold "
                        + Numerals.fixed(map.threshold(), 3),
                "Each tile is a cluster, with a score on each link. A hollow dot is a near miss in another cluster."
                        + " A tile draws every link that reaches the threshold, or says how many it leaves out. Of five or more dots,"
                        + " it draws a weaker link only if that is wrong or holds them together. Click a link, or two dots, to"
                        + " compare them. Drag or scroll to pan, scroll with Ctrl to zoom, and double-click a tile to"
                        + " enlarge it.");
    }

    /** The drawn links of the first clusters. */
    @Override
    public Numbers numbers() {
        Dataset dataset = map.matched().dataset();
        List<List<Object>> rows = new ArrayList<>();
        for (int cluster : Arrays.copyOf(listed, Math.min(listed.length, MOST_CLUSTERS_IN_NUMBERS))) {
            Tile tile = Tile.of(map, cluster);
            for (Link link : tile.links()) {
                rows.add(List.of(
                        map.ids().of(cluster),
                        dataset.id(tile.profiles()[link.from()]),
                        dataset.id(tile.profiles()[link.to()]),
                        Double.isNaN(link.score()) ? "" : link.score(),
                        link.kind().title()));
            }
        }
        return new Numbers(List.of("cluster_id", "left_id", "right_id", "score", "kind"), rows);
    }

    @Override
    public GraphProbe draw(Surface surface, Rect area) {
        TileGrid free = new TileGrid(
                legend().draw(surface, area).inset(0, 0, 0, forPrint ? 14 : 0), view, listed.length, besideTruth);
        TileGrid grid = forPrint ? free.whole() : free;
        GraphProbe probe = new GraphProbe(grid);
        TilePainter painter = new TilePainter(surface, map, selection, probe);
        surface.within(grid.area(), () -> {
            for (int tile = grid.first(); tile < grid.end(); tile++) {
                painter.draw(Tile.of(map, listed[tile]), grid.place(tile));
            }
        });
        if (listed.length == 0) {
            surface.text("No links to show", area.centreX(), area.centreY(), Lettering.SMALL.centred());
        } else if (forPrint && grid.end() - grid.first() < listed.length) {
            String part = grid.end() - grid.first() + " of " + Numerals.count(listed.length, "cluster") + " with links";
            surface.text(part, area.right() - 3, area.bottom() - 5, Lettering.SMALL.rightAligned());
        }
        return probe;
    }

    private Legend legend() {
        Constraints ruled = map.matched().constraints();
        return new Legend(Arrays.stream(LinkKind.values())
                .filter(kind -> switch (kind) {
                    case LINKED, WEAK -> true;
                    case WRONG, MISSING -> map.truth().isPresent();
                    case RULED_SAME -> ruled.same().length > 0;
                    case RULED_DIFFERENT -> ruled.different().length > 0;
                    case TRUE -> besideTruth;
                })
                .map(LinkKind::key)
                .toList());
    }
}
