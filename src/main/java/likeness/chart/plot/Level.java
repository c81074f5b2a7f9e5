package likeness.chart.plot;

import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/** A horizontal line across the plot, such as the loss floor. */
public record Level(String name, double value, Pen pen) implements Mark {
    @Override
    public DoubleStream up() {
        return DoubleStream.of(value);
    }

    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(Legend.Key.line(name, pen));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        double y = frame.y().at(value);
        surface.line(frame.area().left(), y, frame.area().right(), y, pen);
        return Probe.of(
                Rect.around(frame.area().centreX(), y, frame.area().width(), 8),
                () -> name + ": " + Numerals.brief(value));
    }
}
