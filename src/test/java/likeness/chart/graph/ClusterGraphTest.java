package likeness.chart.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.chart.Drawing;
import likeness.chart.draw.Rect;
import likeness.cluster.Linkage;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.score.cosine.CosineModel;
import likeness.store.Datasets;
import likeness.truth.LabelledData;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ClusterGraphTest {
    private static final Rect AREA = new Rect(0, 0, 720, 300);

    @Test
    void marksWrongAndMissingLinks() {
        ClusterMap map = map(
                "id|entity|name|city",
                "a|1|Ann|Oslo",
                "b|1|Ann|Oslo",
                "c|2|Bob|Rome",
                "d|3|Bob|Rome",
                "e|4|Cy|Graz",
                "f|4|Dee|Bern",
                "g|5|Eve|Linz");

        assertThat(ClusterGraph.all(map).get(0).numbers().rows())
                .map(row -> new TreeSet<>(row.subList(1, 3)) + " " + row.get(4))
                .containsExactlyInAnyOrder("[a, b] Link", "[c, d] Wrong", "[e, f] Missing");
        assertThat(Arrays.stream(map.linked(ClusterMap.Order.MISTAKEN)).mapToObj(map::isMistaken))
                .containsExactly(true, true, false);
    }

    @Test
    void drawsEveryLinkOfALargerClusterWithAllTheWrongOnes() {
        ClusterMap map = map("id|entity|name", "a|1|Ann", "b|1|Ann", "c|1|Ann", "d|1|Ann", "e|2|Ann", "f|2|Ann");
        Tile tile = Tile.of(map, 0);

        assertThat(tile.links())
                .hasSize(15)
                .filteredOn(link -> link.kind() == LinkKind.WRONG)
                .hasSize(8);
        assertThat(tile.hiddenLinks()).isZero();
    }

    @Test
    void aTileThatCannotDrawAllItsLinksKeepsTheWrongOnesAndCountsTheRest() {
        ClusterMap map = map(Stream.concat(
                        Stream.of("id|entity|name", "x|2|Ann"),
                        IntStream.range(0, 39).mapToObj(row -> row + "|1|Ann"))
                .toArray(String[]::new));
        Tile tile = Tile.of(map, 0);

        assertThat(tile.links())
                .filteredOn(link -> link.kind() == LinkKind.WRONG)
                .hasSize(39);
        assertThat(tile.links().size() + tile.hiddenLinks()).isEqualTo(40 * 39 / 2);
    }

    @Test
    void namesProfilesInTheirOwnScript() {
        ClusterMap map = map("id|entity|name", "a|1|Анна", "b|1|Анна", "c|2|محمد", "d|2|محمد", "e|3|王小明", "f|3|王小明");

        assertThat(Drawing.of(ClusterGraph.all(map).get(0), AREA).words()).contains("Анна", "محمد", "王小明", "1.00");
    }

    @Test
    void drawsOnlyTheTilesInView() {
        ClusterMap map = copies(3000, 2);
        Drawing drawing = new Drawing();
        GraphProbe probe = graph(map, new Viewport(1, 1500, 0.5)).draw(drawing, AREA);

        assertThat(probe.grid().first()).isEqualTo(1500);
        assertThat(drawing.words())
                .filteredOn(word -> word.startsWith("Cluster"))
                .hasSize(6);
    }

    @Test
    void aHugeClusterShowsItsLeastSureMembersWhoseNamesShowOnceEnlarged() {
        ClusterMap map = copies(1, 500);
        Tile tile = Tile.of(map, 0);
        Drawing drawing = new Drawing();
        graph(map, new TileGrid(AREA, Viewport.START, 1, false).reading(0, 500)).draw(drawing, AREA);

        assertThat(tile.profiles()).hasSize(Tile.MOST_MEMBERS);
        assertThat(tile.links()).hasSize(Tile.MOST_LINKS);
        assertThat(drawing.words())
                .contains("Cluster 1 · the 200 least sure of 500 profiles", "person0", "124,450 links not drawn");
    }

    @Property(tries = 200, seed = "11")
    void aTileThatIsShownIsInView(
            @ForAll @IntRange(min = 1, max = 500_000) int tiles,
            @ForAll @DoubleRange(min = 0, max = 0.99) double wanted,
            @ForAll @DoubleRange(min = 0, max = 600_000) double position,
            @ForAll @DoubleRange(min = 0.4, max = 12) double zoom) {
        int tile = (int) (wanted * tiles);
        Viewport after = new TileGrid(AREA, new Viewport(zoom, position, 0.5), tiles, false).showing(tile);
        TileGrid grid = new TileGrid(AREA, after, tiles, false);

        assertThat(tile).isBetween(grid.first(), grid.end() - 1);
        assertThat(grid.end() - grid.first()).isLessThan(60);
    }

    @Test
    void twoClickedProfilesMakeAPair() {
        assertThat(Selection.ofProfile(7).then(Selection.ofProfile(2)).pair()).contains(Pair.of(2, 7));
        assertThat(Selection.ofProfile(7).then(Selection.ofProfile(7)).pair()).isEmpty();
        assertThat(Selection.ofPair(Pair.of(2, 7)).then(Selection.ofProfile(3))).isEqualTo(Selection.ofProfile(3));
    }

    private static ClusterGraph graph(ClusterMap map, Viewport view) {
        return new ClusterGraph(map, map.linked(ClusterMap.Order.DOUBTFUL), false, view, Selection.NONE, false);
    }

    private static ClusterMap copies(int people, int each) {
        return map(Stream.concat(
                        Stream.of("id|entity|name"),
                        IntStream.range(0, people * each)
                                .mapToObj(row -> row + "|" + row / each + "|person" + row / each))
                .toArray(String[]::new));
    }

    private static ClusterMap map(String... lines) {
        LabelledData data = Datasets.labelled(Datasets.of(lines));
        Model model = new Model(
                new CosineModel(Map.of("name", 1.0, "city", 1.0)),
                0.6,
                Linkage.COMPONENTS,
                LinkType.ALL,
                Map.of(),
                Optional.empty());
        MatchResult result = Pipeline.match(data.dataset(), model, Work.onAllCores());
        return new ClusterMap(result, result.clusters(), 0.6, Optional.of(data.truth()));
    }
}
