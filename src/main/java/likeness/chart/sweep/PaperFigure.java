package likeness.chart.sweep;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.draw.Numerals;
import likeness.chart.plot.Plot;
import likeness.lab.sweep.Entrant;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Sweep;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.Verdict;
import likeness.learn.Trainer;
import likeness.text.EnumNames;
import likeness.work.Work;

/** The paper's figure 1 or 2 made anew over many seeds, with the verdict on it. */
public record PaperFigure(Figure figure, Verdict verdict) {
    /** Both figures, from sweeps on this training set. */
    public static List<PaperFigure> both(Trainer trainer, Work work) {
        return Stream.of(Preset.FIGURE_1, Preset.FIGURE_2)
                .map(preset -> of(preset, trainer, work))
                .toList();
    }

    private static PaperFigure of(Preset preset, Trainer trainer, Work work) {
        SweepPlan plan = preset.plan();
        SweepPlan curvesOnly = new SweepPlan(plan.base(), plan.axes(), plan.seeds(), plan.baselines(), false);
        Ranking ranking = Ranking.of(
                new Sweep(curvesOnly, trainer, Optional.empty()).run(work), Preset.MEASURE, OptionalDouble.empty());
        Plot plot = SweepCurves.of(ranking, Entrant.Pace.GENERATIONS, true).orElseThrow(CancellationException::new);
        Caption caption = new Caption(
                "paper-" + EnumNames.of(preset),
                preset.title() + ": median and quartiles of " + Numerals.count(plan.seeds(), "seed"),
                plot.caption().help());
        return new PaperFigure(new Plot(caption, plot.x(), plot.y(), plot.marks(), plot.data()), Verdict.of(ranking));
    }
}
