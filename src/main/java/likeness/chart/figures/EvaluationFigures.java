package likeness.chart.figures;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.plot.Axis;
import likeness.chart.plot.Bins;
import likeness.chart.plot.Curve;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.chart.plot.Spot;
import likeness.chart.plot.ThresholdLine;
import likeness.chart.plot.ThresholdSpot;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;

/** The figures of one evaluation. Make it off the UI thread; a figure at any threshold then costs next to nothing. */
public final class EvaluationFigures {
    private static final int BINS = 25;
    private static final String DRAG = " Drag on the chart to move the threshold.";

    private final PairEvaluation evaluation;
    private final CurvePoints points;
    private final double auc;

    public EvaluationFigures(PairEvaluation evaluation) {
        this.evaluation = evaluation;
        this.points = CurvePoints.of(evaluation.curve());
        this.auc = evaluation.auc();
    }

    public double auc() {
        return auc;
    }

    public List<Figure> all(double threshold) {
        return List.of(againstThreshold(threshold), roc(threshold), precisionRecall(threshold), scores(threshold));
    }

    public Figure againstThreshold(double threshold) {
        List<Mark> marks = List.of(
                points.steps("Precision", Confusion::precision, Pen.of(Ink.SKY).with(Dash.DASHED)),
                points.steps("Recall", Confusion::recall, Pen.of(Ink.PURPLE).with(Dash.LONG)),
                points.steps("F1", Confusion::f1, Pen.of(Ink.RED)),
                new ThresholdLine(threshold));
        return new Plot(
                new Caption(
                        "threshold",
                        "Precision, recall and F1 against threshold",
                        "Pairs that score at least the threshold are called matches. Precision is the share of those that are right, recall the share of true matches found, and F1 balances the two."
                                + DRAG),
                Axis.share("Threshold"),
                Axis.share("Share of pairs"),
                marks,
                points::numbers);
    }

    public Figure roc(double threshold) {
        Curve curve = new Curve(
                "AUC " + Numerals.fixed(auc, 4),
                startingAt(0, points.values(Confusion::falseMatchRate)),
                startingAt(0, points.values(Confusion::recall)),
                Pen.of(Ink.BLUE));
        Confusion now = evaluation.at(threshold);
        List<Mark> marks = List.of(
                curve,
                new Curve(
                        "Chance",
                        new double[] {0, 1},
                        new double[] {0, 1},
                        Pen.thin(Ink.MUTED).with(Dash.DASHED)),
                new Spot("Perfect", 0, 1, Ink.GREEN),
                new ThresholdSpot(
                        threshold, now.falseMatchRate(), now.recall(), curve, startingAt(1, points.thresholds())));
        return new Plot(
                new Caption(
                        "roc",
                        "ROC curve",
                        "True matches found against different pairs wrongly matched, over all thresholds. The nearer the top left corner the better; AUC is the area under the curve. Different pairs far outnumber matches, so read precision too."
                                + DRAG),
                Axis.share("False match rate"),
                Axis.share("Recall"),
                marks,
                points::numbers);
    }

    public Figure precisionRecall(double threshold) {
        double[] precisions = points.values(Confusion::precision);
        double first = precisions.length == 0 ? 0 : precisions[0];
        Curve curve = new Curve(
                "", startingAt(0, points.values(Confusion::recall)), startingAt(first, precisions), Pen.of(Ink.BLUE));
        Confusion now = evaluation.at(threshold);
        double precision = now.trueMatches() + now.falseMatches() == 0 ? first : now.precision();
        return new Plot(
                new Caption(
                        "precision-recall",
                        "Precision against recall",
                        "What finding more of the true matches costs in wrong ones, over all thresholds. The nearer the top right corner the better."
                                + DRAG),
                Axis.share("Recall"),
                Axis.share("Precision"),
                List.of(
                        curve,
                        new ThresholdSpot(
                                threshold, now.recall(), precision, curve, startingAt(1, points.thresholds()))),
                points::numbers);
    }

    public Figure scores(double threshold) {
        double[] edges = IntStream.rangeClosed(0, BINS)
                .mapToDouble(edge -> (double) edge / BINS)
                .toArray();
        double[] matches = counts(edges, Confusion::trueMatches);
        double[] others = counts(edges, Confusion::falseMatches);
        return new Plot(
                new Caption(
                        "scores",
                        "Scores of matching and different pairs",
                        "How many pairs have each score, on a log scale. A good model leaves a gap between the two kinds. Pairs that were never compared count as 0."
                                + DRAG),
                Axis.share("Score"),
                Axis.log("Pairs").from(0.5),
                List.of(
                        new Bins("Different", edges, others, Ink.ORANGE, 0, 2),
                        new Bins("Matching", edges, matches, Ink.BLUE, 1, 2),
                        new ThresholdLine(threshold)),
                () -> new Numbers(
                        List.of("score_from", "score_to", "matching", "different"),
                        IntStream.range(0, BINS)
                                .mapToObj(bin -> List.<Object>of(
                                        edges[bin], edges[bin + 1], (long) matches[bin], (long) others[bin]))
                                .toList()));
    }

    private double[] counts(double[] edges, ToLongFunction<Confusion> atOrAbove) {
        return IntStream.range(0, BINS)
                .mapToDouble(bin -> (double) (atOrAbove.applyAsLong(evaluation.at(edges[bin]))
                        - (bin + 1 < BINS ? atOrAbove.applyAsLong(evaluation.at(edges[bin + 1])) : 0)))
                .toArray();
    }

    private static double[] startingAt(double first, double[] rest) {
        return DoubleStream.concat(DoubleStream.of(first), Arrays.stream(rest)).toArray();
    }
}
