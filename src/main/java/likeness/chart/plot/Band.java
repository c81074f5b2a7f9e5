package likeness.chart.plot;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Surface;

/**
 * The area between two curves, such as quartiles around a median, in a pale shade of the ink.
 *
 * @param series the name of the curve that it belongs to
 */
public record Band(String series, double[] xs, double[] lows, double[] highs, Ink ink) implements Mark {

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
        Trace lower = Trace.of(xs, lows, frame);
        Trace upper = Trace.of(xs, highs, frame);
        surface.polygon(thereAndBack(lower.xs(), upper.xs()), thereAndBack(lower.ys(), upper.ys()), ink.faded(0.18));
        return Probe.NOTHING;
    }

    private static double[] thereAndBack(double[] there, double[] back) {
        return DoubleStream.concat(Arrays.stream(there), Arrays.stream(DoubleArrays.reverse(back)))
                .toArray();
    }
}
