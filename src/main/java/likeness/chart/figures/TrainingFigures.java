package likeness.chart.figures;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Pen;
import likeness.chart.plot.Axis;
import likeness.chart.plot.BarList;
import likeness.chart.plot.Curve;
import likeness.chart.plot.Level;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.learn.SelectionMethod;

/** How a run went, and what it learned. */
public final class TrainingFigures {
    private static final String LOSS_HELP =
            "The log-loss of each generation's best chromosome: lower is better. The pale line is the first run's mean. True pairs that share nothing cost the same under any weights; their sum is the floor, which no run can pass.";
    private static final String STRENGTH_HELP =
            "The strength of the best list of rules so far: the share of the classes that it explains, less its own length. The pale line is the mean strength of the population's rules, which counts only what the list leaves unexplained.";

    private TrainingFigures() {}

    /** The first run with its mean and its floor, over those other runs that measure the same thing. */
    public static Figure loss(List<RunCurve> runs, boolean logScale) {
        Goal goal = runs.isEmpty() ? Goal.LEAST_LOSS : runs.get(0).goal();
        List<RunCurve> shown = runs.stream().filter(run -> run.goal() == goal).toList();
        List<Mark> marks = new ArrayList<>();
        Map<SelectionMethod, Integer> seen = new EnumMap<>(SelectionMethod.class);
        for (RunCurve run : shown) {
            Pen pen = Pen.of(Ink.of(run.method())).with(Dash.series(seen.merge(run.method(), 1, Integer::sum) - 1));
            marks.add(curve(run.name(), run, Generation::best, pen));
        }
        if (!shown.isEmpty()) {
            RunCurve first = shown.get(0);
            marks.add(curve(
                    shown.size() == 1 ? "Mean" : "Mean of " + first.name(),
                    first,
                    Generation::mean,
                    Pen.thin(Ink.of(first.method()).faded(0.5))));
            if (first.lossFloor() > 0) {
                marks.add(new Level(
                        "Loss floor", first.lossFloor(), Pen.thin(Ink.MUTED).with(Dash.DASHED)));
            }
        }
        boolean isLoss = goal == Goal.LEAST_LOSS;
        String measure = isLoss ? "Log-loss" : "Strength";
        return new Plot(
                new Caption(
                        isLoss ? "loss" : "strength",
                        "Best " + measure.toLowerCase(Locale.ROOT) + " per generation",
                        isLoss ? LOSS_HELP : STRENGTH_HELP),
                Axis.whole("Generation").from(1),
                logScale ? Axis.log(measure) : Axis.linear(measure),
                marks,
                () -> numbers(shown));
    }

    /** Each field's importance from 0 to 1, the largest first. */
    public static Figure weights(Map<String, Double> importance) {
        List<BarList.Bar> bars = importance.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(entry -> new BarList.Bar(entry.getKey(), entry.getValue(), Ink.BLUE))
                .toList();
        return new BarList(
                new Caption(
                        "weights",
                        "Weight per label",
                        "How much each label counts in the best model so far, from 0 (not at all) to 1. A label that gives the answer away, such as an id, would stand alone at the top."),
                "Label",
                "Weight",
                bars,
                1);
    }

    private static Curve curve(String name, RunCurve run, ToDoubleFunction<Generation> measure, Pen pen) {
        return new Curve(
                name,
                run.history().stream().mapToDouble(Generation::number).toArray(),
                run.history().stream().mapToDouble(measure).toArray(),
                pen);
    }

    private static Numbers numbers(List<RunCurve> runs) {
        List<List<Object>> rows = new ArrayList<>();
        for (RunCurve run : runs) {
            for (Generation at : run.history()) {
                rows.add(List.of(
                        run.name(),
                        at.number(),
                        at.evaluations(),
                        at.population(),
                        at.best(),
                        at.mean(),
                        run.lossFloor()));
            }
        }
        return new Numbers(List.of("run", "generation", "evaluations", "population", "best", "mean", "floor"), rows);
    }
}
