package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import likeness.chart.Figure;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.sweep.SweepFigures;
import likeness.engine.Choices;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepReport;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.SweepTables;
import likeness.lab.sweep.Validation;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.Wording;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Trains with every combination of some settings and the same seeds, and says which is best.",
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = TaskOptions.FilesOptional.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SweepCommand implements Runnable {

    private static final int LINES_PRINTED = 20;

    @Mixin
    AxisOptions varied;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "How many seeds each combination gets, counting from --seed. Default: "
                    + SweepPlan.USUAL_SEEDS + ".")
    @Nullable
    Integer seeds;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description =
                    "The paper's comparison over 30 seeds: figure-1, figure-2 or both-figures. Other flags change it.")
    @Nullable
    String preset;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Where to write the tables, the verdict and the charts.")
    Path out;

    @Mixin
    ChartOptions chartOptions;

    @Option(
            names = "--by",
            paramLabel = "MEASURE",
            description =
                    "What to rank by: held-back-f1 (the default), held-back-auc, held-back-accuracy, held-back-average-precision,"
                            + " held-back-b-cubed-f1, held-back-adjusted-rand, loss, or the generations or evaluations that it took to reach the level.")
    @Nullable
    String by;

    @Option(
            names = "--level",
            paramLabel = "N",
            description = "The loss or strength to reach. Default: near the best median.")
    String level = Domain.AUTO;

    @Option(
            names = "--labels",
            paramLabel = "N,N,...",
            description =
                    "Adds learning curves: each seed also trains on so many labelled pairs, and is scored on its held-back fold.")
    String labels = "";

    @Option(names = "--no-baselines", description = "Leaves out random search and equal weights.")
    boolean noBaselines;

    @Option(names = "--no-hold-back", description = "Saves the second run of each seed, which held-back figures need.")
    boolean noHoldBack;

    @Mixin
    TaskOptions data;

    @Mixin
    SettingsOptions settings;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        SweepPlan plan = plan();
        Optional<Measure> measure = measure();
        OptionalDouble chosenLevel = Ranking.parseLevel(level);
        Print print = chartOptions.print();
        List<Path> inputs = data.inputs();
        Outputs outputs = Outputs.apartFrom(inputs);
        SweepTables.files(plan, data.count()).forEach(name -> outputs.check(out.resolve(name)));

        List<SweepResult> results = terminal.engine().sweep(plan, data.open(terminal), soFar -> {});
        SweepReport report = SweepReport.of(results, measure.orElseGet(() -> Measure.usualFor(results)), chosenLevel);
        List<Figure> figures = SweepFigures.all(report);
        FigureFiles.checkFolder(figures, print, out, inputs);
        SweepTables.write(report, out, terminal.work());
        FigureFiles.saveAll(figures, print, out, terminal.work());

        results.stream()
                .filter(result -> result.runs().isEmpty())
                .forEach(result ->
                        terminal.warn(List.of(result.name() + " has no runs. " + String.join(" ", result.notes()))));
        Standings standings = report.standings();
        if (!standings.lines().isEmpty()) {
            terminal.print("Ranked by %s:", report.measurePhrase());
            terminal.print("%s%n", standings.text(LINES_PRINTED));
        }
        terminal.print("%s%n", report.verdict().text());
        terminal.print(
                "Wrote %s to %s, with the curves, the ranking and the charts beside it.",
                Wording.count(report.finished(), "run"), out.resolve(SweepTables.RUNS));
    }

    private SweepPlan plan() {
        Optional<SweepPlan> start = Optional.ofNullable(preset)
                .map(name -> Choices.parse(Preset.class, "--preset", name).plan());
        Map<Setting, String> chosen = new HashMap<>(
                start.map(SweepPlan::base).orElse(Settings.defaults()).chosen());
        chosen.putAll(settings.settings().chosen());
        List<SweepAxis> axes = new ArrayList<>(varied.axes());
        for (SweepAxis axis : axes) {
            if (settings.settings().chosen().containsKey(axis.setting())) {
                throw new InputException(axis.setting().flag() + " is both set and varied. Give one of the two.");
            }
        }
        List<SweepAxis> ofPreset = start.map(SweepPlan::axes).orElse(List.of()).stream()
                .filter(axis -> !settings.settings().chosen().containsKey(axis.setting()))
                .filter(axis -> axes.stream().noneMatch(own -> own.setting() == axis.setting()))
                .toList();
        axes.addAll(0, ofPreset);
        int count = seeds != null ? seeds : start.map(SweepPlan::seeds).orElse(SweepPlan.USUAL_SEEDS);
        return new SweepPlan(
                new Settings(chosen), axes, count, !noBaselines, !noHoldBack, Validation.parse(data.folds, labels));
    }

    private Optional<Measure> measure() {
        if (by == null) {
            return preset != null || Ranking.parseLevel(level).isPresent()
                    ? Optional.of(Preset.MEASURE)
                    : Optional.empty();
        }
        Measure measure = Choices.parse(Measure.class, "--by", by);
        if (measure.isHeldBack() && noHoldBack) {
            throw new InputException("--by " + by + " needs the runs that --no-hold-back leaves out.");
        }
        return Optional.of(measure);
    }
}
