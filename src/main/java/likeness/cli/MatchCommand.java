package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import likeness.engine.Outcome;
import likeness.engine.ProfileSet;
import likeness.format.export.ReviewSheet;
import likeness.format.export.Survivorship;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.Sink;
import likeness.format.table.Source;
import likeness.learn.Model;
import likeness.project.Export;
import likeness.project.MatchJob;
import likeness.project.ModelChoice;
import likeness.project.ProjectSignature;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Clusters the profiles that describe the same person.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class MatchCommand implements Runnable {
    @Option(
            names = "--model",
            paramLabel = "MODEL.json",
            description = "The model to apply. With none, learns from the data alone.")
    @Nullable
    Path model;

    @Option(
            names = "--out",
            paramLabel = "C.csv",
            description = "Where to write a row for each profile, as CSV, .xlsx or .parquet. Or a JDBC address.")
    @Nullable
    Origin out;

    @Option(names = "--for-excel", description = "Writes CSV for Excel, with a byte-order mark, as the window does.")
    boolean forExcel;

    @Option(
            names = "--pairs-out",
            paramLabel = "FILE",
            description = "Where to write every compared pair with its score.")
    @Nullable
    Path pairsOut;

    @Option(
            names = "--merged-out",
            paramLabel = "FILE",
            description = "Where to write one merged row for each cluster.")
    @Nullable
    Path mergedOut;

    @Option(
            names = "--keep",
            paramLabel = "[COLUMN=]RULE",
            description =
                    "Which value survives in merged rows: commonest (the default), longest, newest:DATE_COLUMN, oldest:DATE_COLUMN, sum, all, or a source's name. Repeat it for several columns.")
    List<String> keep = new ArrayList<>();

    @Option(
            names = "--origins-out",
            paramLabel = "FILE",
            description = "Where to write which row each merged value came from.")
    @Nullable
    Path originsOut;

    @Option(
            names = "--review-out",
            paramLabel = "FILE",
            description = "Where to write the pairs most worth judging, as a sheet to fill in. Best as .xlsx.")
    @Nullable
    Path reviewOut;

    @Option(
            names = "--questions",
            paramLabel = "N",
            description = "How many pairs the review sheet holds at most (default: 50).")
    int questions = ReviewSheet.USUAL_QUESTIONS;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Where to write one web page about this job, for someone who will not open Likeness.")
    @Nullable
    Path report;

    @Mixin
    AnswerOptions answers;

    @Mixin
    RuleOptions rules;

    @Mixin
    RepeatOptions repeat;

    @Mixin
    OutTableOptions outTable;

    @Mixin
    MoreTableOptions moreTables;

    @Mixin
    Overrides overrides;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        data.paths().forEach(file -> ProjectSignature.refuseAsData(Origin.of(file)));
        Outputs outputs = Outputs.apartFrom(data.paths())
                .andFrom(Stream.ofNullable(model).toList())
                .andFrom(answers.files);
        OutTableOptions.Out to =
                outTable.at(out == null ? Origin.of(repeat.defaultOut()) : out, data.sources(terminal), terminal);
        Sink clusters = to.sink(forExcel, outputs);
        Optional<Source> earlier = repeat.earlier(moreTables.previous(to), moreTables.changes != null);
        repeat.check(outputs);
        outputs.check(originsOut).check(reviewOut).check(report).check(pairsOut).check(mergedOut);
        List<Export> exports = Stream.concat(
                        moreTables.exports(to, Survivorship.parse(keep)).stream(), exports(clusters))
                .toList();
        Optional<CompletableFuture<Model>> reading = Optional.ofNullable(model).map(ModelAndData::startReading);
        ProfileSet set = data.open(terminal);
        if (model == null) {
            SchemaListing.print(set, terminal);
        }
        MatchJob job = MatchJob.PLAIN
                .withModel(reading.<ModelChoice>map(read -> new ModelChoice.Given(read.join()))
                        .orElse(ModelChoice.FROM_DATA))
                .withMoreRules(rules.rules())
                .withClustering(overrides.clustering())
                .withExports(exports);
        Outcome outcome = terminal.engine()
                .carryOut(set, repeat.addTo(answers.addTo(job, set, terminal), earlier, forExcel, terminal.work()));
        OutcomeListing.print(outcome, to.describe(), terminal);
        repeat.saveProject(outcome, terminal);
    }

    /** The merged rows come first, so that a bad {@code --keep} is refused before anything is written. */
    private Stream<Export> exports(Sink clusters) {
        return Stream.of(
                        export(Export.Content.MERGED, mergedOut),
                        export(Export.Content.ORIGINS, originsOut),
                        export(Export.Content.REVIEW_SHEET, reviewOut),
                        Optional.of(Export.of(Export.Content.CLUSTERS, clusters)),
                        export(Export.Content.PAIRS, pairsOut),
                        export(Export.Content.REPORT, report))
                .flatMap(Optional::stream);
    }

    private Optional<Export> export(Export.Content content, @Nullable Path file) {
        return Optional.ofNullable(file)
                .map(path -> new Export(content, Survivorship.parse(keep), new FileSink(path, forExcel), questions));
    }
}
