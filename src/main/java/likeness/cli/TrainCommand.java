package likeness.cli;

import java.nio.file.Path;
import java.util.Optional;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.format.export.Exports;
import likeness.format.table.FileSink;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.score.rules.PairRules;
import likeness.text.EnumNames;
import likeness.text.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Trains a model on profiles whose matches are known.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TrainCommand implements Runnable {
    @Mixin
    TruthOptions truth;

    @Option(names = "--out", required = true, paramLabel = "MODEL.json", description = "Where to write the model.")
    Path out;

    @Option(names = "--history", paramLabel = "H.csv", description = "Where to write a row for each generation.")
    @Nullable
    Path history;

    @Option(
            names = "--threshold",
            paramLabel = "N",
            description = "The model's threshold, in place of the one that training finds.")
    @Nullable
    String threshold;

    @Mixin
    DataOptions data;

    @Mixin
    SettingsOptions settings;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Settings chosen = settings.settings();
        Optional<Double> fixedThreshold = Optional.ofNullable(threshold).map(Overrides::parseThreshold);
        Outputs.apartFrom(data.paths()).andFrom(truth.paths()).check(out).check(history);
        ProfileSet set = truth.forTraining(data.open(terminal), terminal);

        if (chosen.kind() == ModelKind.EVIDENCE) {
            SchemaListing.print(set, terminal);
        }
        Engine.Trained trained = terminal.engine().train(set, chosen, Training.Pace.TO_THE_END);
        Model model = fixedThreshold.map(trained.model()::withThreshold).orElse(trained.model());
        Engine.saveModel(out, model);
        if (history != null) {
            Exports.history(new FileSink(history), trained.course().history(), terminal.work());
        }
        terminal.printAliases(set.dataset());
        terminal.print(
                "Trained the %s model on %s and %s, in %s.",
                EnumNames.of(chosen.kind()),
                Wording.count(set.dataset().size(), "profile"),
                Wording.count(set.truth().orElseThrow().matches(), "matching pair"),
                Wording.count(trained.course().history().size(), "generation"));
        if (model.scorer() instanceof PairRules rules) {
            RuleListing.print(rules, model.threshold(), terminal);
        }
        terminal.print("Threshold %.4f, links %s. Wrote %s.", model.threshold(), EnumNames.of(model.linkType()), out);
    }
}
