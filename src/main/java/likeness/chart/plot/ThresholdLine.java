package likeness.chart.plot;

import java.util.Optional;
import java.util.OptionalDouble;
import likeness.chart.Probe;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Legend;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Surface;

/** The threshold as an upright line on a plot of scores. Dragging anywhere on the plot moves it. */
public record ThresholdLine(double threshold) implements Mark {
    private static final Pen PEN = new Pen(Ink.TEXT, 1.5, Dash.SOLID);

    @Override
    public Optional<Legend.Key> key() {
        return Optional.of(ThresholdSpot.keyFor(threshold));
    }

    @Override
    public String series() {
        return "Threshold";
    }

    @Override
    public Probe draw(Surface surface, Frame frame) {
        double at = frame.x().at(threshold);
        if (frame.x().shows(threshold)) {
            surface.line(at, frame.area().top(), at, frame.area().bottom(), PEN);
            ThresholdSpot.drawHandle(surface, at, frame.area().top());
        }
        return new Probe() {
            @Override
            public OptionalDouble thresholdAt(double x, double y) {
                return OptionalDouble.of(Math.rint(
                                Math.max(0, Math.min(1, frame.x().valueAt(x))) * 1000)
                        / 1000);
            }
        };
    }
}
