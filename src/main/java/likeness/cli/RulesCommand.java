package likeness.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.evaluate.RuleEvaluation;
import likeness.format.export.Exports;
import likeness.format.model.RuleFile;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Layout;
import likeness.format.table.ReadTable;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.TableTraining;
import likeness.learn.rules.CodedTable;
import likeness.learn.rules.Treatment;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.text.ColumnLists;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Learns a short list of rules that gives each row of any table its class, or applies a saved list.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RulesCommand implements Runnable {
    @Parameters(paramLabel = "TABLE", description = "The rows to learn from or, with --model, to apply the rules to.")
    Path file;

    @Option(names = "--class", paramLabel = "COLUMN", description = "The column that the rules are to predict.")
    @Nullable
    String classColumn;

    @Option(names = "--model", paramLabel = "RULES.json", description = "Applies these saved rules, and learns none.")
    @Nullable
    Path model;

    @Option(names = "--test", paramLabel = "TEST.csv", description = "Other rows, on which to measure the rules.")
    @Nullable
    Path test;

    @Option(names = "--out", paramLabel = "RULES.json", description = "Where to save the rules.")
    @Nullable
    Path out;

    @Option(
            names = "--predictions",
            paramLabel = "P.csv",
            description =
                    "Where to write each row of the test table, or else of TABLE, with its class and deciding rule.")
    @Nullable
    Path predictions;

    @Option(names = "--history", paramLabel = "H.csv", description = "Where to write a row for each generation.")
    @Nullable
    Path history;

    @Option(names = "--json", description = "Prints the rules and their figures as JSON.")
    boolean json;

    @Option(names = "--ignore", paramLabel = "COLUMN[,COLUMN...]", description = "Columns that no rule may read.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--numbers",
            paramLabel = "COLUMN[,COLUMN...]",
            description = "Columns to bin, however few values they have.")
    List<String> numbers = new ArrayList<>();

    @Option(
            names = "--categories",
            paramLabel = "COLUMN[,COLUMN...]",
            description = "Columns whose numbers are codes, not to be binned.")
    List<String> categories = new ArrayList<>();

    @Mixin
    SettingsOptions settings = new SettingsOptions(
            Arrays.stream(Setting.values()).filter(TableTraining::heeds).toList(), List.of(ModelKind.RULES));

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        checkUsage();
        Outputs.apartFrom(Stream.of(file, test, model).filter(Objects::nonNull).toList())
                .check(out)
                .check(predictions)
                .check(history);
        Work work = terminal.work();
        Optional<TableRules> saved = Optional.ofNullable(model).map(RuleFile::read);
        String className = saved.map(TableRules::classColumn).orElseGet(() -> Objects.requireNonNull(classColumn));
        Table table = read(file, className, work);
        Optional<Table> testTable = Optional.ofNullable(test).map(path -> read(path, className, work));
        TableRules rules = saved.orElseGet(() -> learn(table, className, work));
        RuleEvaluation own = new RuleEvaluation(rules, table, work);
        Optional<RuleEvaluation> tested = testTable.map(rows -> new RuleEvaluation(rules, rows, work));
        if (predictions != null) {
            RuleFile.writePredictions(new FileSink(predictions), tested.orElse(own), work);
        } else if (tested.isPresent() && tested.get().judged() == 0) {
            terminal.warn(
                    List.of(tested.get().table().name() + " has no classes under " + Wording.quote(rules.classColumn())
                            + ", so there is no test accuracy. Add --predictions to class its rows."));
        }
        if (out != null) {
            RuleFile.write(out, rules);
        }
        if (json) {
            terminal.print("%s", toJson(own, tested).toPrettyString());
        } else {
            RuleListing.print(own, terminal);
            terminal.print("");
            RuleListing.printAccuracy(own, terminal);
            tested.ifPresent(figures -> RuleListing.printAccuracy(figures, terminal));
            RuleListing.printConfusion(tested.orElse(own), terminal);
        }
    }

    private void checkUsage() {
        boolean asksToLearn = classColumn != null
                || history != null
                || !treatments(List.of()).isEmpty()
                || !settings.settings().chosen().isEmpty();
        if (model != null && asksToLearn) {
            throw new InputException(
                    "--model applies saved rules, so it takes no --class, --history, setting or choice of columns.");
        }
        if (model == null && classColumn == null) {
            throw new InputException("Give --class COLUMN to learn rules, or --model RULES.json to apply saved ones.");
        }
    }

    private Table read(Path path, String className, Work work) {
        Layout layout = RuleFile.layoutFor(className);
        ReadTable read = FileSource.of(path).read(layout, work);
        terminal.warn(read.warnings(layout));
        return read.table();
    }

    private TableRules learn(Table table, String className, Work work) {
        CodedTable coded = new CodedTable(table, className, treatments(table.columns()), work);
        terminal.warn(coded.warnings());
        TableTraining training = new TableTraining(coded, settings.settings(), work).runToEnd();
        if (history != null) {
            Exports.history(new FileSink(history), training.history(), work);
        }
        return training.rules();
    }

    private Map<String, Treatment> treatments(List<String> columns) {
        Map<String, Treatment> treatments = new LinkedHashMap<>();
        ColumnLists.split(categories, columns).forEach(column -> treatments.put(column, Treatment.CATEGORIES));
        ColumnLists.split(numbers, columns).forEach(column -> treatments.put(column, Treatment.NUMBERS));
        ColumnLists.split(ignored, columns).forEach(column -> treatments.put(column, Treatment.IGNORED));
        return treatments;
    }

    private ObjectNode toJson(RuleEvaluation own, Optional<RuleEvaluation> tested) {
        ObjectNode all = RuleFile.toJson(own.rules());
        addFigures(all, model == null ? "train_" : "", own);
        all.putNull("test_accuracy");
        tested.ifPresent(figures -> addFigures(all, "test_", figures));
        return all;
    }

    private static void addFigures(ObjectNode all, String prefix, RuleEvaluation figures) {
        figures.accuracy().ifPresent(accuracy -> all.put(prefix + "accuracy", accuracy));
        ArrayNode slots = all.putArray(prefix + "per_rule");
        for (int slot = 0; slot <= figures.rules().rules().size(); slot++) {
            ObjectNode ofSlot = slots.addObject().put("rows", figures.covered(slot));
            figures.accuracy(slot).ifPresent(accuracy -> ofSlot.put("accuracy", accuracy));
        }
        if (figures.judged() > 0) {
            ObjectNode confusion = all.putObject(prefix + "confusion");
            for (String actual : figures.classes()) {
                ObjectNode row = confusion.putObject(actual);
                figures.classes().forEach(given -> row.put(given, figures.count(actual, given)));
            }
        }
    }
}
