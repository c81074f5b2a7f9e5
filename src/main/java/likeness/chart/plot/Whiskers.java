package likeness.chart.plot;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Surface;

/**
 * Error bars: an upright line with caps at each of a few points. Unlike bands, many can overlap and still be read.
 *
 * @param series the name of the curve that they belong to
 */
public record Whiskers(String series, double[] xs, double[] lows, double[] highs, Ink ink) implements Mark {
    private static final double CAP = 1.8;

    @Override
    public DoubleStream across() {
        return Arrays.stream(xs);
    }

    @Override
    public DoubleStream up() {
        return DoubleStream.concat(Arrays.stream(lows), Arrays.stream(highs));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        Pen pen = new Pen(ink, 0.7, Dash.SOLID);
        for (int point = 0; point < xs.length; point++) {
            double x = frame.x().at(xs[point]);
            double low = frame.y().at(lows[point]);
            double high = frame.y().at(highs[point]);
            surface.line(x, low, x, high, pen);
            surface.line(x - CAP, low, x + CAP, low, pen);
            surface.line(x - CAP, high, x + CAP, high, pen);
        }
        return Probe.NOTHING;
    }
}
