package likeness.chart.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.Numbers;
import likeness.chart.draw.Ink;
import likeness.chart.plot.Axis;
import likeness.chart.plot.BoxList;
import likeness.chart.plot.Mark;
import likeness.chart.plot.Plot;
import likeness.chart.plot.Tile;
import likeness.ga.Goal;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepReport;
import likeness.lab.sweep.SweepResult;
import likeness.learn.SelectionMethod;
import likeness.learn.Setting;

/** A sweep's box plots and heat map. The item that a click picks is an index into the plan's variants. */
public final class SweepFigures {
    private static final String BOX_HELP =
            "One box for each setting, in order of mean rank over the seeds. A box holds the middle half of"
                    + " the seeds and the bar is the median; dots are runs far from the rest. Runs that never reached the level"
                    + " are counted at the right.";
    private static final String HEAT_HELP = "The median over the seeds for each combination of the first two varied"
            + " settings. A stronger colour is a better rank. Where more settings vary, a cell shows the best of them."
            + " In the window, a click on a cell takes its settings.";

    private SweepFigures() {}

    /** The figures of the only task or, for several, the diagram of their mean ranks and then each task's own. */
    public static List<Figure> all(SweepReport report) {
        if (!report.hasSeveralTasks()) {
            return all(report.tasks().get(0));
        }
        return Stream.<Figure>concat(
                        report.overTasks().map(CriticalDifference::of).stream(),
                        report.tasks().stream()
                                .flatMap(task -> all(task).stream()
                                        .map(figure -> new OfTask(task.result().name(), figure))))
                .toList();
    }

    private static List<Figure> all(Ranking ranking) {
        return Stream.<Optional<? extends Figure>>of(
                        PaperFigure.plot(ranking, false),
                        SweepCurves.of(ranking, Entrant.Pace.GENERATIONS, true),
                        SweepCurves.of(ranking, Entrant.Pace.EVALUATIONS, true),
                        boxes(ranking),
                        heatMap(ranking),
                        LearningCurves.of(ranking))
                .<Figure>flatMap(Optional::stream)
                .toList();
    }

    public static Optional<Figure> boxes(Ranking ranking) {
        List<Entrant> drawn = SweepCurves.shown(ranking);
        List<BoxList.Box> boxes = ranking.places().stream()
                .map(place -> new BoxList.Box(
                        place.entrant().index(),
                        place.entrant().name(),
                        place.values(),
                        place.quartiles(),
                        ink(ranking.result(), place.entrant(), drawn)))
                .toList();
        String title = ranking.measureTitle();
        Axis axis =
                switch (ranking.measure()) {
                    case LOSS -> ranking.result().goal() == Goal.LEAST_LOSS ? Axis.log(title) : Axis.linear(title);
                    case GENERATIONS, EVALUATIONS ->
                        Axis.whole(title + " of " + Measure.LOSS.format(ranking.level()))
                                .from(0);
                    default -> Axis.linear(title);
                };
        return boxes.isEmpty()
                ? Optional.empty()
                : Optional.of(new BoxList(new Caption("sweep-boxes", title, BOX_HELP), axis, boxes));
    }

    /** Empty unless at least two settings are varied. */
    public static Optional<Figure> heatMap(Ranking ranking) {
        List<SweepAxis> axes = ranking.result().plan().axes();
        Map<List<String>, Ranking.Place> bestOfCell = new LinkedHashMap<>();
        for (Ranking.Place place : ranking.places()) {
            List<String> values = place.entrant().variant().values();
            if (values.size() >= 2) {
                bestOfCell.putIfAbsent(values.subList(0, 2), place);
            }
        }
        if (bestOfCell.isEmpty()) {
            return Optional.empty();
        }
        double sign = ranking.measure().isBetterLow(ranking.result().goal()) ? -1 : 1;
        // Shades follow rank, so that one very bad cell does not flatten the differences among the good ones.
        double[] merits = bestOfCell.values().stream()
                .mapToDouble(place -> sign * place.quartiles().median())
                .filter(Double::isFinite)
                .sorted()
                .distinct()
                .toArray();
        List<Mark> marks = new ArrayList<>();
        if (merits.length > 0) {
            marks.add(Tile.key("Best: " + ranking.measure().format(sign * merits[merits.length - 1]), 1));
            marks.add(Tile.key("Worst: " + ranking.measure().format(sign * merits[0]), merits.length > 1 ? 0 : 1));
        }
        List<List<Object>> rows = new ArrayList<>();
        bestOfCell.forEach((cell, place) -> {
            double median = place.quartiles().median();
            int rank = Arrays.binarySearch(merits, sign * median);
            String text = ranking.measure().format(median);
            marks.add(new Tile(
                    axes.get(1).values().indexOf(cell.get(1)),
                    axes.get(0).values().indexOf(cell.get(0)),
                    place.entrant().index(),
                    rank < 0 ? Double.NaN : merits.length == 1 ? 1 : rank / (merits.length - 1.0),
                    text,
                    place.entrant().name() + "\nMedian: " + text));
            rows.add(List.of(cell.get(0), cell.get(1), Numbers.finite(median)));
        });
        return Optional.of(new Plot(
                new Caption(
                        "sweep-heat-map",
                        "Median " + ranking.measure().phrase(ranking.result().goal()),
                        HEAT_HELP),
                Axis.categories(axes.get(1).setting().title(), axes.get(1).names()),
                Axis.categories(axes.get(0).setting().title(), axes.get(0).names()),
                marks,
                () -> new Numbers(
                        List.of(
                                axes.get(0).setting().flag(),
                                axes.get(1).setting().flag(),
                                "median"),
                        rows)));
    }

    /**
     * One colour for an entrant's curve and its box. A selection method keeps its own where methods are compared. Baselines
     * are grey, as are the boxes of entrants whose curves are left out.
     *
     * @param drawn those that have a curve, which for several kinds of model is none
     */
    static Ink ink(SweepResult result, Entrant entrant, List<Entrant> drawn) {
        if (entrant.variant().isBaseline()) {
            return Ink.MUTED;
        }
        if (result.plan().axes().stream().anyMatch(axis -> axis.setting() == Setting.SELECTION)) {
            return Ink.of(entrant.variant().settings().choice(Setting.SELECTION, SelectionMethod.class));
        }
        int position = drawn.isEmpty() ? entrant.variant().settings().kind().ordinal() : drawn.indexOf(entrant);
        return position < 0 ? Ink.MUTED : Ink.series(position);
    }
}
