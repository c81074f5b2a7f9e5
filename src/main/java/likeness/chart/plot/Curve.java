package likeness.chart.plot;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Surface;

/** A line through points, thinned for drawing however many there are. Points with a NaN are passed over. */
public record Curve(String name, double[] xs, double[] ys, Pen pen) implements Mark {
    private static final double REACH = 10;

    @Override
    public DoubleStream across() {
        return Arrays.stream(xs);
    }

    @Override
    public DoubleStream up() {
        return Arrays.stream(ys);
    }

    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(Legend.Key.line(name, pen));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        Trace trace = Trace.of(xs, ys, frame);
        if (trace.xs().length == 1) {
            surface.disc(trace.xs()[0], trace.ys()[0], pen.width() + 1, pen.ink());
        } else if (trace.xs().length > 1) {
            surface.path(trace.xs(), trace.ys(), pen);
        }
        return new Probe() {
            @Override
            public Optional<String> describe(double x, double y) {
                int i = Trace.nearest(xs, ys, frame, x, y);
                if (i < 0 || Math.hypot(frame.x().at(xs[i]) - x, frame.y().at(ys[i]) - y) > REACH) {
                    return Optional.empty();
                }
                return Optional.of((name + "\n" + frame.x().axis().label() + ": " + Numerals.brief(xs[i]) + "\n"
                                + frame.y().axis().label() + ": " + Numerals.brief(ys[i]))
                        .strip());
            }
        };
    }
}
