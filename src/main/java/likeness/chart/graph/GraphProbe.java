package likeness.chart.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import likeness.chart.Probe;

/** What lies where in the graph as it was last drawn. */
public final class GraphProbe implements Probe {
    private static final double REACH = 7;

    private record Target(Route route, Selection selection, Supplier<String> words) {}

    private final TileGrid grid;
    private final List<Target> profiles = new ArrayList<>();
    private final List<Target> links = new ArrayList<>();

    GraphProbe(TileGrid grid) {
        this.grid = grid;
    }

    public TileGrid grid() {
        return grid;
    }

    /** The profile or, failing that, the link at the point. */
    public Optional<Selection> selectionAt(double x, double y) {
        return targetAt(x, y).map(Target::selection);
    }

    @Override
    public Optional<String> describe(double x, double y) {
        return targetAt(x, y).map(target -> target.words().get());
    }

    void add(Route route, Selection selection, Supplier<String> words) {
        (selection.pair().isPresent() ? links : profiles).add(new Target(route, selection, words));
    }

    private Optional<Target> targetAt(double x, double y) {
        return grid.area().contains(x, y) ? nearest(profiles, x, y).or(() -> nearest(links, x, y)) : Optional.empty();
    }

    private static Optional<Target> nearest(List<Target> targets, double x, double y) {
        return targets.stream()
                .filter(target -> target.route().distanceTo(x, y) <= REACH)
                .min(Comparator.comparingDouble(target -> target.route().distanceTo(x, y)));
    }
}
