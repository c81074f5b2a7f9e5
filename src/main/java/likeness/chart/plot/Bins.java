package likeness.chart.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;

/**
 * A histogram's bars.
 *
 * @param edges one more than the counts: bin {@code i} lies between edges {@code i} and {@code i + 1}
 * @param slot which of the {@code slots} bars that stand side by side in each bin is this series'
 */
public record Bins(String name, double[] edges, double[] counts, Ink ink, int slot, int slots) implements Mark {
    @Override
    public DoubleStream across() {
        return Arrays.stream(edges);
    }

    @Override
    public DoubleStream up() {
        return Arrays.stream(counts);
    }

    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(Legend.Key.block(name, ink));
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        List<Probe> probes = new ArrayList<>();
        for (int bin = 0; bin < counts.length; bin++) {
            double count = counts[bin];
            double left = frame.x().at(edges[bin]) + 0.5;
            double width = Math.max(1, frame.x().at(edges[bin + 1]) - 0.5 - left) / slots;
            if (count > 0) {
                Rect bar = Rect.between(
                        left + slot * width,
                        frame.y().at(count),
                        left + (slot + 1) * width,
                        frame.area().bottom());
                surface.fill(bar, ink);
                probes.add(Probe.of(
                        bar,
                        () -> (name.isEmpty() ? frame.y().axis().label() : name) + ": " + Numerals.fixed(count, 0)));
            }
        }
        return Probe.firstOf(probes);
    }
}
