package likeness.ui.sweep;

import java.util.List;
import java.util.Optional;
import likeness.chart.Figure;
import likeness.chart.plot.Plot;
import likeness.chart.sweep.CriticalDifference;
import likeness.chart.sweep.LearningCurves;
import likeness.chart.sweep.PaperFigure;
import likeness.chart.sweep.SweepCurves;
import likeness.chart.sweep.SweepFigures;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.SweepReport;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Verdict;

/**
 * All that the page shows of a sweep, worked out off the UI thread: of one task, or over all of them.
 *
 * @param spread the boxes of one task, or the critical-difference diagram of all
 */
record Findings(
        Focus focus,
        SweepReport report,
        Verdict verdict,
        Standings standings,
        Optional<Standings> intervals,
        Optional<Plot> curves,
        Optional<Figure> spread,
        Optional<Figure> heatMap,
        Optional<Figure> learning) {
    /**
     * What is looked at, and how.
     *
     * @param task its name; any other, such as {@link #ALL_TASKS}, stands for all of them
     */
    record Focus(Lens lens, String task) {
        static final String ALL_TASKS = "All tasks";
    }

    static Findings of(List<SweepResult> results, Focus focus) {
        SweepReport report = focus.lens().report(results);
        return report.tasks().stream()
                .filter(task ->
                        !report.hasSeveralTasks() || task.result().name().equals(focus.task()))
                .findFirst()
                .map(task -> ofOne(focus, report, task))
                .orElseGet(() -> new Findings(
                        focus,
                        report,
                        report.verdict(),
                        report.standings(),
                        Optional.empty(),
                        Optional.empty(),
                        report.overTasks().map(CriticalDifference::of),
                        Optional.empty(),
                        Optional.empty()));
    }

    private static Findings ofOne(Focus focus, SweepReport report, Ranking ranking) {
        return new Findings(
                focus,
                report,
                Verdict.of(ranking),
                Standings.of(ranking),
                Optional.of(Standings.ofIntervals(ranking)),
                PaperFigure.plot(ranking, focus.lens().logScale())
                        .filter(unused -> focus.lens().pace() == Entrant.Pace.GENERATIONS)
                        .or(() -> SweepCurves.of(
                                ranking, focus.lens().pace(), focus.lens().logScale())),
                SweepFigures.boxes(ranking),
                SweepFigures.heatMap(ranking),
                LearningCurves.of(ranking));
    }
}
