package likeness.chart.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.Probe;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.lab.sweep.TaskRanking;

/**
 * Demšar's critical-difference diagram, in one ink. Each entrant hangs from its mean rank on the axis, and a thick bar
 * joins those that do not differ clearly. All names stand on one side, so that they fit a narrow column.
 */
public record CriticalDifference(Caption caption, TaskRanking ranking) implements Figure {
    private static final String HELP =
            "Each setting hangs from its mean rank over the tasks, where 1 is best. Settings that a"
                    + " thick bar joins do not differ clearly: they lie within the critical difference (CD) of Nemenyi's test at"
                    + " 0.05, or Friedman's test finds no difference at all.";
    private static final Lettering NAME = Lettering.PLAIN;
    private static final Lettering TICK = Lettering.SMALL.in(Ink.TEXT);
    private static final Pen LINE = Pen.thin(Ink.TEXT);
    private static final double ABOVE_AXIS = 48;
    private static final double BAR_STEP = 8;
    private static final double LEAST_ROW = 13;
    private static final double MOST_ROW = 64;
    private static final double MOST_FOR_NAMES = 0.55;
    private static final double MOST_AXIS = 640;
    private static final double TICK_ROOM = 26;

    public static CriticalDifference of(TaskRanking ranking) {
        String title = "Mean rank by " + ranking.measurePhrase() + " over "
                + Numerals.count(ranking.tasks().size(), "task");
        return new CriticalDifference(
                new Caption("sweep-critical-difference", title, ranking.friedmanInBrief(), HELP), ranking);
    }

    @Override
    public Numbers numbers() {
        return new Numbers(
                List.of("setting", "mean_rank", "critical_difference"),
                ranking.places().stream()
                        .map(place ->
                                List.<Object>of(place.entrant().name(), place.meanRank(), ranking.criticalDifference()))
                        .toList());
    }

    @Override
    public Probe draw(Surface surface, Rect area) {
        List<TaskRanking.Place> places = ranking.places();
        List<TaskRanking.Group> groups = ranking.groups();
        double barStep = Math.min(BAR_STEP, area.height() / 4 / Math.max(1, groups.size()));
        double axisY = area.top() + ABOVE_AXIS;
        double rowsTop = axisY + 8 + barStep * groups.size();
        int rows = Math.max(2, (int) ((area.bottom() - rowsTop) / LEAST_ROW));
        int shown = places.size() <= rows ? places.size() : rows - 1;
        double row = Math.min(MOST_ROW, (area.bottom() - rowsTop) / Math.min(rows, places.size()));
        double namesWidth = Math.min(
                MOST_FOR_NAMES * area.width(),
                places.stream()
                                .limit(shown)
                                .mapToDouble(place -> surface.width(label(place), NAME))
                                .max()
                                .orElse(0)
                        + 2);
        double length = Math.min(MOST_AXIS, area.width() - namesWidth - 26);
        double left = area.centreX() + (namesWidth + 26 - length) / 2 - 10;
        // The CD may be longer than the axis, and is drawn to scale all the same.
        double perRank = length / Math.max(places.size() - 1, ranking.criticalDifference());
        DoubleUnaryOperator x = rank -> left + (rank - 1) * perRank;

        drawAxis(surface, x, axisY);
        List<Probe> probes = new ArrayList<>();
        for (int i = 0; i < shown; i++) {
            TaskRanking.Place place = places.get(i);
            double at = x.applyAsDouble(place.meanRank());
            double y = rowsTop + (i + 0.5) * row;
            surface.path(new double[] {at, at, left - 10}, new double[] {axisY, y, y}, LINE);
            surface.text(surface.fitEnds(label(place), NAME, namesWidth), left - 15, y, NAME.rightAligned());
            probes.add(Probe.of(
                    Rect.around(area.centreX(), y, area.width(), row),
                    place.entrant().index(),
                    () -> label(place)));
        }
        if (shown < places.size()) {
            surface.text(
                    "and " + (places.size() - shown) + " more",
                    left - 15,
                    rowsTop + (shown + 0.5) * row,
                    TICK.rightAligned());
        }
        for (int i = 0; i < groups.size(); i++) {
            double y = axisY + 9 + barStep * i;
            double from = x.applyAsDouble(places.get(groups.get(i).first()).meanRank());
            double to = x.applyAsDouble(places.get(groups.get(i).last()).meanRank());
            surface.fill(Rect.between(from - 4, y - barStep / 4, to + 4, y + barStep / 4), Ink.TEXT);
        }
        return Probe.firstOf(probes);
    }

    /** The ranks, and above them the critical difference as a ruler. */
    private void drawAxis(Surface surface, DoubleUnaryOperator x, double y) {
        int count = ranking.places().size();
        double start = x.applyAsDouble(1);
        surface.line(start, y, x.applyAsDouble(count), y, LINE);
        int stride = (int) Math.ceil(TICK_ROOM / (x.applyAsDouble(2) - start));
        for (int rank = 1; rank <= count; rank += Math.max(1, stride)) {
            double at = x.applyAsDouble(rank);
            surface.line(at, y - 5, at, y, LINE);
            surface.text(Integer.toString(rank), at, y - 13, TICK.centred());
        }
        double end = x.applyAsDouble(1 + ranking.criticalDifference());
        double rulerY = y - 30;
        surface.line(start, rulerY, end, rulerY, LINE);
        DoubleStream.of(start, end).forEach(at -> surface.line(at, rulerY - 3, at, rulerY + 3, LINE));
        surface.text(
                "CD = " + Numerals.fixed(ranking.criticalDifference(), 2),
                (start + end) / 2,
                rulerY - 10,
                TICK.centred());
    }

    private static String label(TaskRanking.Place place) {
        return place.entrant().name() + "  " + Numerals.fixed(place.meanRank(), 2);
    }
}
