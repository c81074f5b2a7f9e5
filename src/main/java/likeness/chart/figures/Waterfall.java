package likeness.chart.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import likeness.chart.AxisEdits;
import likeness.chart.Caption;
import likeness.chart.Editable;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.chart.plot.Axis;
import likeness.chart.plot.Frame;
import likeness.chart.plot.Ruler;
import likeness.pairs.Logistic;
import likeness.pairs.ScoredPairs;
import likeness.score.Explanation;

/** Why a pair has its score: each part starts where the last ended, and the last bar is their sum. */
public record Waterfall(Explanation explanation, double threshold, AxisEdits across) implements Figure {
    private static final double LEAST_ROW = 13.5;
    private static final double AXIS_ROOM = 46;
    private static final double NUMBER_ROOM = 38;
    private static final double LEAST_DETAIL_ROOM = 30;
    private static final double GAP = 4;
    private static final Lettering DETAIL = new Lettering(Ink.TEXT, 10, false, 0);

    public Waterfall(Explanation explanation, double threshold) {
        this(explanation, threshold, AxisEdits.NONE);
    }

    @Override
    public Editable editable() {
        return new Editable(Optional.of(new Editable.Scale(axis().label(), false, false)), Optional.empty(), List.of());
    }

    @Override
    public Waterfall edited(FigureEdits edits) {
        return new Waterfall(explanation, threshold, edits.across());
    }

    @Override
    public Caption caption() {
        return new Caption(
                "waterfall",
                "Why it scores " + Numerals.fixed(explanation.score(), 3),
                "What each label adds to the score or takes from it, and what was seen in it: point at a bar to read all of that. Each bar starts where the one above ends, and the last is their sum. The pair is a link if that reaches the dashed threshold."
                        + (isOdds() ? " The scale is log-odds: 0 is a score of 0.5, 3 is 0.95 and −3 is 0.05." : ""));
    }

    @Override
    public Numbers numbers() {
        List<List<Object>> rows = new ArrayList<>();
        double sum = 0;
        for (Explanation.Part part : explanation.parts()) {
            sum += part.amount();
            rows.add(List.of(part.name(), part.detail(), part.amount(), sum));
        }
        return new Numbers(List.of("part", "detail", isOdds() ? "log_odds" : "score", "running_total"), rows);
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        List<Explanation.Part> parts = inAtMost(Math.max(2, (int) ((area.height() - AXIS_ROOM) / LEAST_ROW) - 1));
        double[] sums = new double[parts.size() + 1];
        List<String> upwards = new ArrayList<>(List.of("Total"));
        for (int i = 0; i < parts.size(); i++) {
            sums[i + 1] = sums[i] + parts.get(i).amount();
            upwards.add(1, parts.get(i).name());
        }
        double bar = isOdds() ? Logistic.logOdds(threshold) : threshold;
        Frame frame = Frame.draw(
                surface,
                area.inset(0, 3, NUMBER_ROOM, 0),
                Ruler.fitting(axis().edited(across), DoubleStream.concat(Arrays.stream(sums), DoubleStream.of(bar))),
                Ruler.fitting(Axis.categories("", upwards), DoubleStream.empty()));
        double row = frame.area().height() / upwards.size();
        double half = Math.min(12, row * 0.36);
        if (frame.x().shows(bar)) {
            double at = frame.x().at(bar);
            surface.line(
                    at,
                    frame.area().top(),
                    at,
                    frame.area().bottom(),
                    Pen.thin(Ink.TEXT).with(Dash.DASHED));
            surface.text("threshold", at, area.top() + 5, new Lettering(Ink.MUTED, 10, false, 0.5));
        }
        List<Probe> probes = new ArrayList<>();
        for (int i = 0; i <= parts.size(); i++) {
            boolean isTotal = i == parts.size();
            Explanation.Part part = isTotal ? new Explanation.Part("Total", sums[i], "") : parts.get(i);
            double y = frame.y().at(parts.size() - i);
            double start = frame.x().clamped(isTotal ? 0 : sums[i]);
            double end = frame.x().clamped(sums[isTotal ? i : i + 1]);
            Ink ink = isTotal ? Ink.MUTED : part.amount() < 0 ? Ink.RED : Ink.BLUE;
            Rect step = Rect.between(start, y - half, Math.abs(end - start) < 1 ? start + 1 : end, y + half);
            // A part that takes away is pale, so that it differs in grey too.
            surface.fill(step, !isTotal && part.amount() < 0 ? Ink.PAPER.towards(ink, 0.3) : ink);
            surface.outline(step, 0, Pen.thin(ink));
            writeBeside(surface, part.detail(), step, frame.area());
            if (!isTotal) {
                surface.line(end, y + half, end, y + row - half, Pen.thin(Ink.MUTED));
            }
            String amount = Numerals.signed(part.amount(), isOdds() ? 2 : 3);
            Lettering number = (isTotal ? Lettering.SMALL.in(Ink.TEXT).strong() : Lettering.SMALL).rightAligned();
            surface.text(amount, area.right(), y, number);
            probes.add(Probe.of(
                    Rect.around(area.centreX(), y, area.width(), row),
                    () -> (part.name() + " " + amount + "\n" + part.detail()).strip()));
        }
        return frame.probe(probes);
    }

    /** Writes what was seen on the roomier side of its bar. What is cut short here is whole under the pointer. */
    private static void writeBeside(Surface surface, String detail, Rect step, Rect plot) {
        double before = step.left() - plot.left();
        double after = plot.right() - step.right();
        double room = Math.max(before, after) - 2 * GAP;
        if (detail.isEmpty() || room < LEAST_DETAIL_ROOM) {
            return;
        }
        String words = surface.fit(detail, DETAIL, room);
        double width = surface.width(words, DETAIL);
        double left = after >= before ? step.right() + GAP : step.left() - GAP - width;
        // The grid and the threshold would otherwise strike through the words.
        surface.fill(Rect.around(left + width / 2, step.centreY(), width + 2, DETAIL.size() + 1), Ink.PAPER);
        surface.text(words, left, step.centreY(), DETAIL);
    }

    /** The parts in their order, with the smallest added into one if there are too many. */
    List<Explanation.Part> inAtMost(int rows) {
        List<Explanation.Part> parts = explanation.parts();
        if (parts.size() <= rows) {
            return parts;
        }
        int[] largestFirst = ScoredPairs.highestFirst(
                parts.stream().mapToDouble(part -> Math.abs(part.amount())).toArray());
        List<Explanation.Part> rest =
                Arrays.stream(largestFirst).skip(rows - 1).mapToObj(parts::get).toList();
        Explanation.Part others = new Explanation.Part(
                rest.size() + " others",
                rest.stream().mapToDouble(Explanation.Part::amount).sum(),
                Numerals.shorten(rest.stream().map(Explanation.Part::name).collect(Collectors.joining(", ")), 200));
        return Stream.concat(
                        Arrays.stream(largestFirst).limit(rows - 1).sorted().mapToObj(parts::get), Stream.of(others))
                .toList();
    }

    private Axis axis() {
        return Axis.linear(isOdds() ? "Log-odds of a match" : "Score");
    }

    private boolean isOdds() {
        return explanation.scale() == Explanation.Scale.LOG_ODDS;
    }
}
