package likeness.chart.plot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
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
        marks = MarkedCurve.whereNeeded(marks);
    }

    @Override
    public Numbers numbers() {
        return data.get();
    }

    @Override
    public Editable editable() {
        return new Editable(
                x.editable(),
                y.editable(),
                marks.stream()
                        .map(Mark::series)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList());
    }

    @Override
    public Plot edited(FigureEdits edits) {
        return new Plot(
                caption,
                x.edited(edits.across()),
                y.edited(edits.up()),
                marks.stream()
                        .filter(mark -> !edits.hidden().contains(mark.series()))
                        .toList(),
                data);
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
        for (Mark mark : marks) {
            frame.clipping(surface, mark.across(), mark.up(), () -> topFirst.add(0, mark.draw(surface, frame)));
        }
        return frame.probe(topFirst);
    }
}
