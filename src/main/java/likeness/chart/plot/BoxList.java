package likeness.chart.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.lab.statistics.Quartiles;

/**
 * Named horizontal box plots, in the order given. Whiskers end at the last value within 1.5 box lengths, and values
 * beyond them are dots. Boxes that do not fit are counted under the axis; the CSV has them all.
 */
public record BoxList(Caption caption, Axis axis, List<Box> boxes) implements Figure {
    private static final double LEAST_ROW = 14;
    private static final double AXIS_ROOM = 46;
    private static final double NEVER_ROOM = 58;
    private static final double WHISKER = 1.5;

    /**
     * One sample.
     *
     * @param item what a click on it picks
     * @param values infinite for a run that never got there; those are counted beside the box
     */
    public record Box(int item, String name, double[] values, Quartiles quartiles, Ink ink) {
        long never() {
            return Arrays.stream(values).filter(Double::isInfinite).count();
        }
    }

    @Override
    public Numbers numbers() {
        return new Numbers(
                List.of("setting", "runs", "never", "min", "lower_quartile", "median", "upper_quartile", "max"),
                boxes.stream()
                        .map(box -> List.of(
                                box.name(),
                                box.values().length,
                                box.never(),
                                Numbers.finite(box.quartiles().min()),
                                Numbers.finite(box.quartiles().lower()),
                                Numbers.finite(box.quartiles().median()),
                                Numbers.finite(box.quartiles().upper()),
                                Numbers.finite(box.quartiles().max())))
                        .toList());
    }

    @Override
    public Editable editable() {
        return new Editable(
                axis.editable(), Optional.empty(), boxes.stream().map(Box::name).toList());
    }

    @Override
    public BoxList edited(FigureEdits edits) {
        return new BoxList(
                caption,
                axis.edited(edits.across()),
                boxes.stream()
                        .filter(box -> !edits.hidden().contains(box.name()))
                        .toList());
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        int room = Math.max(1, (int) ((area.height() - AXIS_ROOM) / LEAST_ROW));
        List<Box> shown = boxes.subList(0, Math.min(room, boxes.size()));
        List<String> upwards = new ArrayList<>();
        shown.forEach(box -> upwards.add(0, box.name()));
        String cut = shown.size() == boxes.size() ? "" : " (first " + shown.size() + " of " + boxes.size() + ")";
        Frame frame = Frame.draw(
                surface,
                area.inset(0, 0, shown.stream().anyMatch(box -> box.never() > 0) ? NEVER_ROOM : 0, 0),
                Ruler.fitting(
                        axis.labelled(axis.label() + cut),
                        shown.stream().flatMapToDouble(box -> Arrays.stream(box.values()))),
                Ruler.fitting(Axis.categories("", upwards), DoubleStream.empty()));
        double row = frame.area().height() / Math.max(1, shown.size());
        List<Probe> probes = new ArrayList<>();
        for (int i = 0; i < shown.size(); i++) {
            Box box = shown.get(i);
            double y = frame.y().at(shown.size() - 1 - i);
            frame.clipping(
                    surface,
                    Arrays.stream(box.values()),
                    DoubleStream.empty(),
                    () -> drawBox(surface, frame.x(), box, y, Math.min(13, row * 0.32)));
            if (box.never() > 0) {
                surface.text(box.never() + " never", frame.area().right() + 8, y, Lettering.SMALL);
            }
            probes.add(Probe.of(Rect.around(area.centreX(), y, area.width(), row), box.item(), () -> describe(box)));
        }
        return frame.probe(probes);
    }

    private static void drawBox(Surface surface, Ruler x, Box box, double y, double half) {
        Quartiles at = box.quartiles();
        double reach = Double.isFinite(at.upper()) ? WHISKER * (at.upper() - at.lower()) : Double.POSITIVE_INFINITY;
        DoubleSummaryStatistics whiskers = new DoubleSummaryStatistics();
        Set<Long> dotted = new HashSet<>();
        for (double value : box.values()) {
            if (value >= at.lower() - reach && value <= at.upper() + reach) {
                whiskers.accept(value);
            } else if (Double.isFinite(value) && dotted.add(Math.round(x.at(value)))) {
                surface.disc(x.at(value), y, 2, box.ink());
            }
        }
        if (Double.isInfinite(at.lower())) {
            return;
        }
        surface.line(x.at(whiskers.getMin()), y, x.at(whiskers.getMax()), y, Pen.thin(box.ink()));
        Rect body = Rect.between(x.at(at.lower()), y - half, x.at(at.upper()), y + half);
        surface.fill(body, Ink.PAPER.towards(box.ink(), 0.25));
        surface.outline(body, 0, Pen.thin(box.ink()));
        if (Double.isFinite(at.median())) {
            surface.fill(Rect.around(x.at(at.median()), y, 3, 2 * half), box.ink());
        }
    }

    private static String describe(Box box) {
        return box.name() + "\nMedian: " + brief(box.quartiles().median()) + "\nQuartiles: "
                + brief(box.quartiles().lower()) + " to "
                + brief(box.quartiles().upper()) + "\n" + Numerals.count(box.values().length, "run");
    }

    private static String brief(double value) {
        return Double.isFinite(value) ? Numerals.brief(value) : "never";
    }
}
