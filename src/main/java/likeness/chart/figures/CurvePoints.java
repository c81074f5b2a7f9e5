package likeness.chart.figures;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import likeness.chart.Numbers;
import likeness.chart.draw.Pen;
import likeness.chart.plot.Curve;
import likeness.evaluate.Confusion;
import likeness.evaluate.ThresholdCurve;

/** The points of a {@link ThresholdCurve} that a figure can tell apart: all of a short one, a few thousand of any. */
record CurvePoints(double[] thresholds, List<Confusion> confusions) {
    private static final int ALWAYS_KEPT = 2000;
    private static final double LEAST_MOVE = 0.001;

    static CurvePoints of(ThresholdCurve curve) {
        DoubleArrayList thresholds = new DoubleArrayList();
        List<Confusion> confusions = new ArrayList<>();
        for (int point = 0; point < curve.size(); point++) {
            boolean isKept = curve.size() <= ALWAYS_KEPT
                    || point == 0
                    || point >= curve.size() - 2
                    || thresholds.topDouble() - curve.threshold(point + 1) >= LEAST_MOVE
                    || distance(confusions.get(confusions.size() - 1), curve.confusion(point + 1)) >= LEAST_MOVE;
            if (isKept) {
                thresholds.add(Math.min(1, curve.threshold(point)));
                confusions.add(curve.confusion(point));
            }
        }
        return new CurvePoints(thresholds.toDoubleArray(), confusions);
    }

    double[] values(ToDoubleFunction<Confusion> measure) {
        return confusions.stream().mapToDouble(measure).toArray();
    }

    /** The measure against the threshold. It holds from each score down to the next, so the line is a staircase. */
    Curve steps(String name, ToDoubleFunction<Confusion> measure, Pen pen) {
        double[] xs = new double[2 * thresholds.length];
        double[] ys = new double[xs.length];
        for (int point = 0; point < thresholds.length; point++) {
            xs[2 * point] = thresholds[point];
            xs[2 * point + 1] = point + 1 < thresholds.length ? thresholds[point + 1] : 0;
            ys[2 * point] = measure.applyAsDouble(confusions.get(point));
            ys[2 * point + 1] = ys[2 * point];
        }
        return new Curve(name, xs, ys, pen);
    }

    Numbers numbers() {
        List<List<Object>> rows = new ArrayList<>();
        for (int point = 0; point < thresholds.length; point++) {
            Confusion at = confusions.get(point);
            rows.add(List.of(
                    thresholds[point],
                    at.precision(),
                    at.recall(),
                    at.f1(),
                    at.falseMatchRate(),
                    at.trueMatches(),
                    at.falseMatches(),
                    at.missedMatches()));
        }
        return new Numbers(
                List.of(
                        "threshold",
                        "precision",
                        "recall",
                        "f1",
                        "false_match_rate",
                        "true_matches",
                        "false_matches",
                        "missed_matches"),
                rows);
    }

    private static double distance(Confusion a, Confusion b) {
        return Math.abs(a.precision() - b.precision())
                + Math.abs(a.recall() - b.recall())
                + Math.abs(a.falseMatchRate() - b.falseMatchRate());
    }
}
