package likeness.chart.figures;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
import likeness.learn.Objective;

/** How a run went, and what it learned. */
public final class TrainingFigures {
    private static final String LOSS_HELP =
            "The loss of each generation's best chromosome: lower is better. The pale line is the first run's mean. True pairs that share nothing cost the same under any weights; their sum is the floor, which no run can pass.";

    private static final String LIST_STRENGTH_HELP =
            "The strength of the best list of rules so far: the share of the classes that it explains, less its own length. The pale line is the mean strength of the population's rules, which counts only what the list leaves unexplained.";

    private static final String RULE_STRENGTH_HELP =
            "The strength of each generation's strongest rule, which follows the share of the samples that fit it and have its class. The pale line is the first run's mean.";

    private static final String DIVERSITY_HELP =
            "How far a generation's chromosomes lie apart. For weights it is the standard deviation of a gene; for rules, the share of positions at which two differ. Near 0, crossover has nothing left to combine.";

    private static final String HELD_BACK_HELP =
            "The log-loss of each generation's best on entities that the run does not see. If it rises while the training loss falls, the run overfits. Read its course and not its height: a smaller set has a larger share of matches.";

    private TrainingFigures() {}

    /** The first run with its mean and its floor, over those other runs that it can be compared with. */
    public static Figure loss(List<RunCurve> runs, boolean logScale) {
        RunCurve first = runs.get(0);
        List<RunCurve> shown = comparable(runs);
        List<Mark> marks = new ArrayList<>(curves(shown, RunCurve::fullName, Generation::best));
        marks.add(curve(
                shown.size() == 1 ? "Mean" : "Mean of " + first.name(),
                first,
                Generation::mean,
                Pen.thin(first.ink().faded(0.5))));
        if (first.lossFloor() > 0) {
            marks.add(new Level(
                    "Loss floor", first.lossFloor(), Pen.thin(Ink.MUTED).with(Dash.DASHED)));
        }
        Objective objective = first.settings().objective();
        return plot(
                caption(objective).withSubtitle(leftOut(runs)),
                logScale ? Axis.log(objective.title()) : Axis.linear(objective.title()),
                marks,
                shown);
    }

    /** Empty if the first run was saved without it. */
    public static Optional<Figure> diversity(List<RunCurve> runs) {
        return beside(
                runs,
                new Caption("diversity", "Diversity", DIVERSITY_HELP),
                Axis.linear("Diversity").from(0),
                Generation::diversity);
    }

    /** Empty if the first run holds nothing back. */
    public static Optional<Figure> heldBackLoss(List<RunCurve> runs) {
        return beside(
                runs,
                new Caption("held-back-loss", "Held-back loss", HELD_BACK_HELP),
                Axis.linear("Log-loss"),
                Generation::heldBackLoss);
    }

    /** Another measure of the runs that {@link #loss} shows, with the same pens. */
    private static Optional<Figure> beside(
            List<RunCurve> runs, Caption caption, Axis axis, ToDoubleFunction<Generation> measure) {
        List<RunCurve> shown = comparable(runs);
        return !shown.get(0).has(measure)
                ? Optional.empty()
                : Optional.of(plot(
                        caption, axis, curves(shown, run -> shown.size() == 1 ? "" : run.fullName(), measure), shown));
    }

    private static Caption caption(Objective objective) {
        return switch (objective) {
            case LOG_LOSS, BALANCED_LOG_LOSS, PENALISED_LOG_LOSS ->
                new Caption("loss", "Best log-loss per generation", LOSS_HELP);
            case F1, AVERAGE_PRECISION -> new Caption("loss", "Best loss per generation", LOSS_HELP);
            case LIST_STRENGTH -> new Caption("strength", "Best strength per generation", LIST_STRENGTH_HELP);
            case RULE_STRENGTH -> new Caption("strength", "Best strength per generation", RULE_STRENGTH_HELP);
        };
    }

    private static List<RunCurve> comparable(List<RunCurve> runs) {
        return runs.stream().filter(runs.get(0)::isComparableTo).toList();
    }

    private static String leftOut(List<RunCurve> runs) {
        String names = runs.stream()
                .filter(run -> !runs.get(0).isComparableTo(run))
                .map(RunCurve::name)
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : "Not drawn, for another loss or other entities: " + names + ".";
    }

    private static Figure plot(Caption caption, Axis y, List<? extends Mark> marks, List<RunCurve> runs) {
        return new Plot(caption, Axis.whole("Generation").from(1), y, marks, () -> numbers(runs));
    }

    private static List<Curve> curves(
            List<RunCurve> runs, Function<RunCurve, String> name, ToDoubleFunction<Generation> measure) {
        Map<Ink, Integer> seen = new HashMap<>();
        List<Curve> curves = new ArrayList<>();
        for (RunCurve run : runs) {
            Pen pen = Pen.of(run.ink()).with(Dash.series(seen.merge(run.ink(), 1, Integer::sum) - 1));
            curves.add(curve(name.apply(run), run, measure, pen));
        }
        return curves;
    }

    /** Each field's importance from 0 to 1, the largest first. */
    public static BarList weights(Map<String, Double> importance) {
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

    /** A measure that no run has gets no column. */
    private static Numbers numbers(List<RunCurve> runs) {
        Map<String, ToDoubleFunction<Generation>> more =
                new TreeMap<>(Map.of("diversity", Generation::diversity, "held_back_loss", Generation::heldBackLoss));
        more.values().removeIf(measure -> runs.stream().noneMatch(run -> run.has(measure)));
        List<String> columns =
                new ArrayList<>(List.of("run", "generation", "evaluations", "population", "best", "mean", "floor"));
        columns.addAll(more.keySet());
        List<List<Object>> rows = new ArrayList<>();
        for (RunCurve run : runs) {
            for (Generation at : run.history()) {
                List<Object> row = new ArrayList<>(List.of(
                        run.fullName(),
                        at.number(),
                        at.evaluations(),
                        at.population(),
                        at.best(),
                        at.mean(),
                        run.lossFloor()));
                more.values().forEach(measure -> row.add(Numbers.finite(measure.applyAsDouble(at))));
                rows.add(row);
            }
        }
        return new Numbers(columns, rows);
    }
}
