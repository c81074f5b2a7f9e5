package likeness.chart.plot;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Marker;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Surface;

/**
 * A curve with markers along it, for a plot whose lines would look alike in grey.
 *
 * @param index which of the plot's {@code count} marked curves it is
 */
record MarkedCurve(Curve curve, int index, int count) implements Mark {
    private static final double LEAST_SPACING = 64;
    /** A curve of so few points has a marker on each. */
    private static final int FEW_POINTS = 12;
    /** More would tangle at their usual width. */
    private static final int FEW_CURVES = 3;

    /** The marks, with markers on the curves of data if any two have the same dashes. Thin lines are only guides. */
    static List<Mark> whereNeeded(List<? extends Mark> marks) {
        List<Curve> data = marks.stream()
                .filter(Curve.class::isInstance)
                .map(Curve.class::cast)
                .filter(curve -> !curve.name().isEmpty() && curve.pen().width() > 1)
                .toList();
        if (data.stream().map(curve -> curve.pen().dash()).distinct().count() == data.size()) {
            return List.copyOf(marks);
        }
        List<String> names = data.stream().map(Curve::name).distinct().toList();
        return marks.stream()
                .<Mark>map(mark -> mark instanceof Curve curve && data.contains(curve)
                        ? new MarkedCurve(
                                data.size() > FEW_CURVES ? finer(curve) : curve,
                                names.indexOf(curve.name()),
                                names.size())
                        : mark)
                .toList();
    }

    @Override
    public DoubleStream across() {
        return curve.across();
    }

    @Override
    public DoubleStream up() {
        return curve.up();
    }

    @Override
    public Optional<Legend.Key> key() {
        return curve.key()
                .map(line -> new Legend.Key(line.name(), (surface, room) -> {
                    line.swatch().draw(surface, room);
                    drawMarker(surface, room.centreX(), room.centreY());
                }));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        Probe probe = curve.draw(surface, frame);
        Trace trace = Trace.of(curve.xs(), curve.ys(), frame);
        // Each curve starts at another place, so that curves which coincide do not hide each other's markers.
        double spacing =
                Math.max(LEAST_SPACING, Math.max(12.0 * count, frame.area().width() / 6));
        double next = frame.area().left() + spacing * (index + 0.5) / count;
        for (int point = 0; point < trace.xs().length; point++) {
            double x = trace.xs()[point];
            if (curve.xs().length <= FEW_POINTS) {
                drawMarker(surface, x, trace.ys()[point]);
            } else if (x >= next && x <= frame.area().right()) {
                drawMarker(surface, x, trace.ys()[point]);
                next += spacing * (1 + Math.floor((x - next) / spacing));
            }
        }
        return probe;
    }

    private static Curve finer(Curve curve) {
        Pen pen = curve.pen();
        return new Curve(curve.name(), curve.xs(), curve.ys(), new Pen(pen.ink(), 0.65 * pen.width(), pen.dash()));
    }

    /** A little darker than its line, since pale inks fade in grey. */
    private void drawMarker(Surface surface, double x, double y) {
        Marker.draw(surface, index, x, y, curve.pen().ink().towards(Ink.TEXT, 0.25));
    }
}
