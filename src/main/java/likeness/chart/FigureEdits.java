package likeness.chart;

import java.util.Optional;
import java.util.Set;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * What the user has set on a figure, for the screen and its exports alike. Its numbers stay whole.
 *
 * @param hidden the names of the series that are left out
 */
public record FigureEdits(
        Optional<String> title, Optional<String> subtitle, AxisEdits across, AxisEdits up, Set<String> hidden) {
    public static final FigureEdits NONE =
            new FigureEdits(Optional.empty(), Optional.empty(), AxisEdits.NONE, AxisEdits.NONE, Set.of());

    private record Captioned(Caption caption, Figure figure) implements Figure {
        @Override
        public Numbers numbers() {
            return figure.numbers();
        }

        @Override
        public Figure printed() {
            return figure.printed();
        }

        @Override
        public Probe draw(Surface surface, Rect area) {
            return figure.draw(surface, area);
        }
    }

    public FigureEdits {
        hidden = Set.copyOf(hidden);
    }

    public Figure applyTo(Figure figure) {
        Caption own = figure.caption();
        return new Captioned(
                new Caption(own.name(), title.orElse(own.title()), subtitle.orElse(own.subtitle()), own.help()),
                figure.edited(this));
    }

    public FigureEdits withAxes(AxisEdits horizontal, AxisEdits vertical) {
        return new FigureEdits(title, subtitle, horizontal, vertical, hidden);
    }

    public boolean isZoomed() {
        return across.hasRange() || up.hasRange();
    }

    public FigureEdits unzoomed() {
        return withAxes(across.withoutRange(), up.withoutRange());
    }
}
