package likeness.chart.plot;

import java.util.Optional;
import java.util.OptionalDouble;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Surface;

/** The threshold as a point on a curve. Dragging moves it to the threshold of the curve's nearest point. */
public record ThresholdSpot(double threshold, double x, double y, Curve curve, double[] thresholds) implements Mark {
    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(keyFor(threshold));
    }

    @Override
    public String series() {
        return "Threshold";
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        if (frame.x().shows(x) && frame.y().shows(y)) {
            drawHandle(surface, frame.x().at(x), frame.y().at(y));
        }
        return new Probe() {
            @Override
            public OptionalDouble thresholdAt(double atX, double atY) {
                int point = Trace.nearest(curve.xs(), curve.ys(), frame, atX, atY);
                return point < 0 ? OptionalDouble.empty() : OptionalDouble.of(Math.min(1, thresholds[point]));
            }
        };
    }

    static Legend.Key keyFor(double threshold) {
        return new Legend.Key(
                "Threshold " + Numerals.fixed(threshold, 3),
                (surface, room) -> drawHandle(surface, room.centreX() + 4, room.centreY()));
    }

    static void drawHandle(Surface surface, double x, double y) {
        surface.disc(x, y, 6, Ink.TEXT);
        surface.disc(x, y, 3.5, Ink.PAPER);
    }
}
