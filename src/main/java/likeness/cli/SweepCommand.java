package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.sweep.SweepFigures;
import likeness.engine.Choices;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.data.TrainTestOverlap;
import likeness.format.table.FileSource;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.Sweep;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.SweepTables;
import likeness.lab.sweep.Verdict;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.text.Wording;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Trains with every combination of some settings and the same seeds, and says which is best.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SweepCommand implements Runnable {

    private static final int LINES_PRINTED = 20;

    @Mixin
    TruthOptions truth;

    @Option(
            names = "--vary",
            paramLabel = "NAME=VALUES",
            description =
                    "A setting's flag without its dashes, and a list A,B,C or a range FROM:TO:STEP. Repeat it for more settings.")
    List<String> varied = new ArrayList<>();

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
                    "What to rank by: held-back-f1 (the default), held-back-auc, loss, or the generations or evaluations that it took to reach the level.")
    @Nullable
    String by;

    @Option(
            names = "--level",
            paramLabel = "N",
            description = "The loss or strength to reach. Default: near the best median.")
    String level = Domain.AUTO;

    @Option(
            names = "--test",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Test profiles. Their figures stand beside the ranking and never decide it.")
    List<Path> testFiles = new ArrayList<>();

    @Option(names = "--test-truth", paramLabel = "FILE", description = "The truth of the test profiles.")
    @Nullable
    Path testTruth;

    @Option(names = "--no-baselines", description = "Leaves out random search and equal weights.")
    boolean noBaselines;

    @Option(names = "--no-hold-back", description = "Saves the second run of each seed, which held-back figures need.")
    boolean noHoldBack;

    @Mixin
    DataOptions data;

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
        checkFiles();

        ProfileSet training = truth.forTraining(data.open(terminal), terminal);
        SweepResult result = new Sweep(plan, training.trainer(), test(training)).run(terminal.work());
        Ranking ranking = Ranking.of(result, measure.orElseGet(() -> Measure.usualFor(result)), chosenLevel);
        FigureFiles.checkFolder(SweepFigures.all(ranking), print, out, inputs());
        SweepFigures.saveWithTables(ranking, print, out, terminal.work());

        if (!ranking.places().isEmpty()) {
            terminal.print("Ranked by %s:", ranking.measure().phrase(result.goal()));
            terminal.print("%s%n", Standings.of(ranking).text(LINES_PRINTED));
        }
        terminal.print("%s%n", Verdict.of(ranking).text());
        terminal.print(
                "Wrote %s to %s, with the curves, the ranking and the charts beside it.",
                Wording.count(result.finished(), "run"), out.resolve(SweepTables.RUNS));
    }

    private SweepPlan plan() {
        Optional<SweepPlan> start = Optional.ofNullable(preset)
                .map(name -> Choices.parse(Preset.class, "--preset", name).plan());
        Map<Setting, String> chosen = new HashMap<>(
                start.map(SweepPlan::base).orElse(Settings.defaults()).chosen());
        chosen.putAll(settings.settings().chosen());
        List<SweepAxis> axes =
                new ArrayList<>(varied.stream().map(SweepAxis::parse).toList());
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
        return new SweepPlan(new Settings(chosen), axes, count, !noBaselines, !noHoldBack);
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

    private void checkFiles() {
        if (testTruth != null && testFiles.isEmpty()) {
            throw new InputException("--test-truth needs the test profiles too. Give them with --test FILE.");
        }
        Outputs outputs = Outputs.apartFrom(inputs());
        SweepTables.FILES.forEach(name -> outputs.check(out.resolve(name)));
    }

    private List<Path> inputs() {
        return Stream.of(
                        data.files,
                        truth.paths(),
                        testFiles,
                        Stream.ofNullable(testTruth).toList())
                .flatMap(List::stream)
                .toList();
    }

    private Optional<LabelledData> test(ProfileSet training) {
        if (testFiles.isEmpty()) {
            return Optional.empty();
        }
        ProfileSet opened = data.open(testFiles, terminal);
        if (testTruth == null && !opened.files().hasTruthColumn()) {
            throw new InputException("The test profiles have no truth. Give --test-truth FILE.");
        }
        ProfileSet known = terminal.engine()
                .withTruth(opened, Optional.ofNullable(testTruth).map(FileSource::of), Slot.TEST);
        terminal.warn(TrainTestOverlap.between(
                        training.openedTruth().orElseThrow(),
                        known.openedTruth().orElseThrow())
                .warnings());
        return known.labelled();
    }
}
