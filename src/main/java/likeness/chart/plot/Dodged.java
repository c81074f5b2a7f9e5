package likeness.chart.plot;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import likeness.chart.Probe;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Surface;

/** A mark drawn a little to one side, so that series with points at the same places do not cover each other. */
public record Dodged(Mark mark, double shift) implements Mark {
    private static final double STEP = 4;

    /** The marks, with each series shifted by its own amount. */
    public static List<Mark> bySeries(List<? extends Mark> marks) {
        List<String> series = marks.stream().map(Mark::series).distinct().toList();
        return MarkedCurve.whereNeeded(marks).stream()
                .<Mark>map(mark -> new Dodged(mark, STEP * (series.indexOf(mark.series()) - (series.size() - 1) / 2.0)))
                .toList();
    }

    @Override
    public DoubleStream across() {
        return mark.across();
    }

    @Override
    public DoubleStream up() {
        return mark.up();
    }

    @Override
    public Optional<Legend.Key> key() {
        return mark.key();
    }

    @Override
    public String series() {
        return mark.series();
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        Ruler x = frame.x();
        return mark.draw(surface, new Frame(frame.area(), x.between(x.start() + shift, x.end() + shift), frame.y()));
    }
}
