package likeness.chart.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Pen;
import likeness.chart.plot.Axis;
import likeness.chart.plot.Curve;
import likeness.chart.plot.Dodged;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.chart.plot.Whiskers;
import likeness.lab.statistics.ConfidenceInterval;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.LearningCurve;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Rows;

/** Held-back quality against the number of labels that were trained on, for the best-ranked settings. */
public final class LearningCurves {
    private static final int MOST_SHOWN = 6;
    private static final String HELP =
            "Each line is the mean over the splits, after training on so many labelled pairs, drawn at"
                    + " random from the candidate or listed pairs. Its bars are the 95% interval, corrected for the overlap of splits."
                    + " Of many settings, the first six in the ranking are drawn.";

    private LearningCurves() {}

    /** Empty unless the plan has numbers of labels. */
    public static Optional<Figure> of(Ranking ranking) {
        List<LearningCurve> curves = LearningCurve.all(ranking);
        if (curves.isEmpty()) {
            return Optional.empty();
        }
        List<Entrant> drawn = SweepCurves.shown(ranking);
        List<Mark> marks = new ArrayList<>();
        Map<Ink, Integer> seen = new HashMap<>();
        for (LearningCurve curve : curves.subList(0, Math.min(MOST_SHOWN, curves.size()))) {
            Ink ink = SweepFigures.ink(ranking.result(), curve.entrant(), drawn);
            double[] labels =
                    curve.labels().stream().mapToDouble(Integer::doubleValue).toArray();
            if (curve.points().stream().allMatch(ConfidenceInterval::hasEnds)) {
                marks.add(new Whiskers(
                        curve.entrant().name(),
                        labels,
                        each(curve, ConfidenceInterval::low),
                        each(curve, ConfidenceInterval::high),
                        ink));
            }
            Pen pen = Pen.of(ink).with(Dash.series(seen.merge(ink, 1, Integer::sum) - 1));
            marks.add(new Curve(curve.entrant().name(), labels, each(curve, ConfidenceInterval::estimate), pen));
        }
        String measure = "Held-back " + LearningCurve.criterion(ranking).phrase();
        return Optional.of(new Plot(
                new Caption(
                        "sweep-learning",
                        measure + " by number of labels",
                        "Means and 95% intervals, set a little apart at each number",
                        HELP),
                Axis.log("Labelled pairs"),
                Axis.linear(measure),
                Dodged.bySeries(marks),
                () -> numbers(curves)));
    }

    private static double[] each(LearningCurve curve, ToDoubleFunction<ConfidenceInterval> which) {
        return curve.points().stream().mapToDouble(which).toArray();
    }

    private static Numbers numbers(List<LearningCurve> curves) {
        List<List<Object>> rows = new ArrayList<>();
        for (LearningCurve curve : curves) {
            for (int i = 0; i < curve.points().size(); i++) {
                ConfidenceInterval point = curve.points().get(i);
                rows.add(Rows.cells(
                        curve.entrant().name(), curve.labels().get(i), point.estimate(), point.low(), point.high()));
            }
        }
        return new Numbers(List.of("setting", "labels", "mean", "low", "high"), rows);
    }
}
