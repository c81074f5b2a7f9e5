package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import likeness.engine.Choices;
import likeness.engine.Engine;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Task;
import likeness.lab.sweep.Validation;
import likeness.lab.tune.TuningPlan;
import likeness.lab.tune.TuningReport;
import likeness.learn.Settings;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Races combinations of settings on held-back entities, within a budget of runs, and names the winner.",
        footer = "%nWith no --vary it tunes the main settings of the optimiser. Flags of settings give those to beat.",
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = TaskOptions.FilesOptional.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TuneCommand implements Runnable {
    private static final int LINES_PRINTED = 10;

    @Mixin
    AxisOptions varied;

    @Option(names = "--budget", paramLabel = "N", description = "The most runs to make. Default: ${DEFAULT-VALUE}.")
    String budget = Integer.toString(TuningPlan.USUAL_BUDGET);

    @Option(
            names = "--by",
            paramLabel = "MEASURE",
            description = "Any held-back measure of sweep. Default: ${DEFAULT-VALUE}.")
    String by = EnumNames.of(Measure.HELD_BACK_F1);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write every run of the race, the verdict and the setup.")
    @Nullable
    Path out;

    @Option(
            names = "--model-out",
            paramLabel = "FILE",
            description = "Trains the winner on the whole training set, and saves the model.")
    @Nullable
    Path modelOut;

    @Mixin
    TaskOptions data;

    @Mixin
    SettingsOptions settings;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Settings base = settings.settings();
        TuningPlan plan = new TuningPlan(
                base,
                varied.axes().isEmpty() ? TuningPlan.usualAxes(base) : varied.axes(),
                TuningPlan.parseBudget(budget),
                Choices.parse(Measure.class, "--by", by),
                Validation.parse(data.folds, ""));
        checkFiles();

        List<Task> tasks = data.open(terminal);
        TuningReport report = new TuningReport(terminal.engine().tune(plan, tasks, soFar -> {}));
        terminal.print("%s%n", report.standings().text(LINES_PRINTED));
        terminal.print("%s%n", report.verdict().text());
        terminal.print("Train with: %s", report.flags());
        if (out != null) {
            report.write(out, terminal.work());
            terminal.print(
                    "Wrote %s to %s.", Wording.count(report.tuning().runs(), "run"), out.resolve(TuningReport.RACE));
        }
        if (modelOut != null) {
            Engine.saveModel(
                    modelOut,
                    tasks.get(0).trainer().train(report.tuning().winner().settings(), terminal.work()));
            terminal.print("Saved the winner's model to %s.", modelOut);
        }
    }

    private void checkFiles() {
        if (modelOut != null && data.count() > 1) {
            throw new InputException(
                    "A model is trained on one data set. Leave out --model-out, and give the winner's flags to train.");
        }
        Outputs outputs = Outputs.apartFrom(data.inputs()).check(modelOut);
        Optional.ofNullable(out)
                .ifPresent(folder -> TuningReport.FILES.forEach(name -> outputs.check(folder.resolve(name))));
    }
}
