package likeness.chart.plot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * A figure with two axes. Later marks are drawn over earlier ones.
 *
 * @param data asked for only when the numbers are saved
 */
public record Plot(Caption caption, Axis x, Axis y, List<? extends Mark> marks, Supplier<Numbers> data)
        implements Figure {
    public Plot {
        marks = List.copyOf(marks);
    }

    @Override
    public Numbers numbers() {
        return data.get();
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        Set<String> named = new HashSet<>(Set.of(""));
        Legend legend = new Legend(marks.stream()
                .flatMap(mark -> mark.key().stream())
                .filter(key -> named.add(key.name()))
                .toList());
        Frame frame = Frame.draw(
                surface,
                legend.draw(surface, area),
                Ruler.fitting(x, marks.stream().flatMapToDouble(Mark::across)),
                Ruler.fitting(y, marks.stream().flatMapToDouble(Mark::up)));
        List<Probe> topFirst = new ArrayList<>();
        marks.forEach(mark -> topFirst.add(0, mark.draw(surface, frame)));
        return Probe.firstOf(topFirst);
    }
}
