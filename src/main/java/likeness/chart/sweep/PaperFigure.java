package likeness.chart.sweep;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import likeness.chart.Caption;
import likeness.chart.Figure;
import likeness.chart.draw.Numerals;
import likeness.chart.plot.Axis;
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
    private static final String HELP =
            "As in the paper, this is the best of each generation, which can get worse, since"
                    + " no chromosome lives on. The paper made one run; here a line is the median over the seeds, and its band"
                    + " runs from the lower to the upper quartile. By evaluations, the chart shows the best so far, with the baselines.";

    /** Both figures, from sweeps on this training set. */
    public static List<PaperFigure> both(Trainer trainer, Work work) {
        return Stream.of(Preset.FIGURE_1, Preset.FIGURE_2)
                .map(preset -> of(preset, trainer, work))
                .toList();
    }

    /** What the paper plots, if the sweep is one of its comparisons and kept each generation's best. */
    public static Optional<Plot> plot(Ranking ranking, boolean logScale) {
        SweepPlan plan = ranking.result().plan();
        List<Entrant> methods = SweepCurves.shown(ranking).stream()
                .filter(entrant -> !entrant.variant().isBaseline())
                .toList();
        boolean isKept = !methods.isEmpty() && methods.stream().allMatch(Entrant::knowsEachGeneration);
        return Preset.of(plan).filter(unused -> isKept).map(preset -> {
            Function<Entrant, Entrant.Band> band = entrant -> entrant.eachGeneration(Integer.MAX_VALUE);
            String seeds = "; median and quartiles of "
                    + Numerals.count(methods.get(0).runs().size(), "seed");
            return new Plot(
                    new Caption(
                            "paper-" + EnumNames.of(preset), preset.heading(), preset.settingsOf(plan) + seeds, HELP),
                    Axis.whole("Generation").from(1),
                    logScale ? Axis.log("Generation's best log-loss") : Axis.linear("Generation's best log-loss"),
                    SweepCurves.marks(ranking, methods, entrant -> entrant.eachGeneration(SweepCurves.POINTS)),
                    () -> SweepCurves.numbers(methods, "generation", band));
        });
    }

    private static PaperFigure of(Preset preset, Trainer trainer, Work work) {
        SweepPlan plan = preset.plan();
        SweepPlan curvesOnly = new SweepPlan(plan.base(), plan.axes(), plan.seeds(), plan.baselines(), false);
        Ranking ranking = Ranking.of(
                new Sweep(curvesOnly, trainer, Optional.empty()).run(work), Preset.MEASURE, OptionalDouble.empty());
        return new PaperFigure(plot(ranking, false).orElseThrow(CancellationException::new), Verdict.of(ranking));
    }
}
