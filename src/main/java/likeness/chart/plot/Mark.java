package likeness.chart.plot;

import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Surface;

/** Something drawn between a plot's axes. */
public interface Mark {
    /** The values that the horizontal axis must make room for. */
    default DoubleStream across() {
        return DoubleStream.empty();
    }

    /** The values that the vertical axis must make room for. */
    default DoubleStream up() {
        return DoubleStream.empty();
    }

    /** Its entry in the legend, which leaves out empty and repeated names. */
    default Optional<Legend.Key> key() {
        return Optional.empty();
    }

    /** The name under which the user can leave it out, with all other marks of that name; empty if it always shows. */
    default String series() {
        return key().map(Legend.Key::name).orElse("");
    }

    Probe draw(Surface surface, Frame frame);
}
