package likeness.chart.plot;

import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Surface;

/** One marked point. */
public record Spot(String name, double x, double y, Ink ink) implements Mark {
    @Override
    public DoubleStream across() {
        return DoubleStream.of(x);
    }

    @Override
    public DoubleStream up() {
        return DoubleStream.of(y);
    }

    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(
                new Legend.Key(name, (surface, room) -> diamond(surface, room.centreX() + 4, room.centreY())));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        diamond(surface, frame.x().at(x), frame.y().at(y));
        return Probe.NOTHING;
    }

    private void diamond(Surface surface, double atX, double atY) {
        surface.polygon(new double[] {atX - 5, atX, atX + 5, atX}, new double[] {atY, atY - 5, atY, atY + 5}, ink);
    }
}
