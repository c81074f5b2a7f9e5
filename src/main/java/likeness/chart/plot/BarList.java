package likeness.chart.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * Named horizontal bars, in the order given. Those that do not fit are counted in a last line; the CSV has them all.
 *
 * @param valueLabel the name of the values' column in the CSV
 */
public record BarList(Caption caption, String nameLabel, String valueLabel, List<Bar> bars, Axis axis)
        implements Figure {
    private static final double LEAST_ROW = 14;
    private static final double AXIS_ROOM = 46;

    /** A bar, with a value that is not negative. */
    public record Bar(String name, double value, Ink ink) {}

    /** Bars from 0, on an axis that reaches {@code full} or else the longest bar. */
    public BarList(Caption caption, String nameLabel, String valueLabel, List<Bar> bars, double full) {
        this(
                caption,
                nameLabel,
                valueLabel,
                bars,
                Axis.linear(valueLabel)
                        .from(0)
                        .to(Math.max(
                                full,
                                bars.stream().mapToDouble(Bar::value).max().orElse(0))));
    }

    @Override
    public Editable editable() {
        return new Editable(
                axis.editable(), Optional.empty(), bars.stream().map(Bar::name).toList());
    }

    @Override
    public BarList edited(FigureEdits edits) {
        return new BarList(
                caption,
                nameLabel,
                valueLabel,
                bars.stream()
                        .filter(bar -> !edits.hidden().contains(bar.name()))
                        .toList(),
                axis.edited(edits.across()));
    }

    @Override
    public Numbers numbers() {
        return new Numbers(
                List.of(nameLabel, valueLabel),
                bars.stream()
                        .map(bar -> List.<Object>of(bar.name(), bar.value()))
                        .toList());
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        int room = Math.max(1, (int) ((area.height() - AXIS_ROOM) / LEAST_ROW));
        List<Bar> shown = bars.subList(0, Math.min(room, bars.size()));
        List<String> upwards = new ArrayList<>();
        shown.forEach(bar -> upwards.add(0, bar.name()));
        String cut = shown.size() == bars.size() ? "" : " (first " + shown.size() + " of " + bars.size() + ")";
        Frame frame = Frame.draw(
                surface,
                area.inset(0, 0, 26, 0),
                Ruler.fitting(axis.labelled(axis.label() + cut), shown.stream().mapToDouble(Bar::value)),
                Ruler.fitting(Axis.categories("", upwards), DoubleStream.empty()));
        double row = frame.area().height() / Math.max(1, shown.size());
        List<Probe> probes = new ArrayList<>();
        for (int i = 0; i < shown.size(); i++) {
            Bar bar = shown.get(i);
            double y = frame.y().at(shown.size() - 1 - i);
            double half = Math.min(12, row * 0.36);
            double end = frame.x().clamped(bar.value());
            surface.fill(Rect.between(frame.area().left(), y - half, end, y + half), bar.ink());
            surface.text(Numerals.fixed(bar.value(), frame.x().high() < 10 ? 2 : 0), end + 5, y, Lettering.SMALL);
            probes.add(Probe.of(
                    Rect.around(area.centreX(), y, area.width(), row),
                    () -> bar.name() + ": " + Numerals.brief(bar.value())));
        }
        return frame.probe(probes);
    }
}
