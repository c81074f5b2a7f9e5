package likeness.cli;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.cluster.HardRules;
import likeness.engine.Engine;
import likeness.format.data.Reading;
import likeness.format.export.FoundTable;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.lookup.Found;
import likeness.lookup.Lookup;
import likeness.lookup.LookupSettings;
import likeness.text.Wording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;

@Command(
        description = "Looks each row of a short list up in a master list, and writes the two joined.",
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = LookupCommand.OneListOfQueries.class)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class LookupCommand implements Runnable {
    @Option(
            names = "--in",
            required = true,
            paramLabel = "MASTER",
            description = "The list to look in. Repeat it for a master of several files.")
    List<Origin> masters;

    @Option(names = "--model", paramLabel = "MODEL.json", description = "The model to score with. It needs none.")
    @Nullable
    Path model;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FOUND.csv",
            description = "Where to write a row for each query, with its verdict and the row that it found.")
    Origin out;

    @Mixin
    OutTableOptions outTable;

    @Option(
            names = "--unmatched-out",
            paramLabel = "FILE",
            description = "Where to write only the queries that were not found.")
    @Nullable
    Path unmatchedOut;

    @Option(
            names = "--threshold",
            paramLabel = "N",
            description = "The least score of a match, from 0 to 1 (default: the model's, or 0.7).")
    @Nullable
    String threshold;

    @Option(names = "--for-excel", description = "Writes CSV for Excel, with a byte-order mark, as the window does.")
    boolean forExcel;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        List<Source> inputs = data.sourcesWith(masters, terminal);
        Outputs outputs = Outputs.apartFrom(data.paths())
                .andFrom(DataOptions.pathsOf(masters))
                .andFrom(Stream.ofNullable(model).toList());
        OutTableOptions.Out to = outTable.at(out, inputs, terminal);
        Sink found = to.sink(forExcel, outputs);
        outputs.check(unmatchedOut);
        LookupSettings settings = new LookupSettings(
                Optional.ofNullable(model).map(Engine::loadModel),
                Optional.ofNullable(threshold).map(Overrides::parseThreshold),
                HardRules.NONE);
        Engine engine = terminal.engine();
        List<Reading> readings = data.read(inputs, terminal.engine());
        Lookup lookup = engine.lookUp(readings.get(0), engine.open(readings.subList(1, readings.size())), settings);

        FoundTable table = new FoundTable(lookup);
        table.write(found, EnumSet.allOf(Found.Verdict.class), terminal.work());
        if (unmatchedOut != null) {
            table.write(new FileSink(unmatchedOut, forExcel), EnumSet.of(Found.Verdict.NONE), terminal.work());
        }
        printColumns(lookup);
        terminal.print("%s Wrote %s.", lookup.summary(), to.describe());
    }

    private void printColumns(Lookup lookup) {
        List<String> columns = lookup.queries().table().columns();
        for (int column = 0; column < columns.size(); column++) {
            List<String> partners = lookup.partners().get(column);
            terminal.print(
                    "%s is %s.",
                    Wording.quote(columns.get(column)),
                    partners.isEmpty() ? "not compared" : "compared with " + Wording.quoteAll(partners));
        }
        terminal.print("To change that, use --label COLUMN=LABEL or --ignore COLUMN.");
    }

    /** The other commands take any number of files where this one takes one. */
    static final class OneListOfQueries implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            PositionalParamSpec files = command.positionalParameters().get(0);
            command.remove(files);
            command.usageMessage().customSynopsis("likeness lookup [OPTIONS] QUERIES --in MASTER --out FOUND.csv");
            return command.addPositional(files.toBuilder()
                    .arity("1")
                    .index("0")
                    .paramLabel("QUERIES")
                    .description("The rows to look up.")
                    .build());
        }
    }
}
