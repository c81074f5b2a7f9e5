package likeness.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import likeness.format.data.ListedPairs;
import likeness.format.export.Exports;
import likeness.format.export.VectorRows;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.format.table.FileSource;
import likeness.format.table.Sink;
import likeness.learn.Model;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Scores listed pairs of profiles, in order.", sortOptions = false, abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScoreCommand implements Runnable {
    @Option(names = "--model", required = true, paramLabel = "MODEL.json", description = "The model to score with.")
    Path modelFile;

    @Option(
            names = "--pairs",
            required = true,
            paramLabel = "P.csv",
            description = "A left and a right id on each row. A label is not read.")
    Path pairs;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "S.csv",
            description = "Where to write the scores, as CSV, .xlsx or .parquet. Or a JDBC address.")
    Origin out;

    @Mixin
    OutTableOptions outTable;

    @Option(
            names = "--vectors",
            paramLabel = "V.csv",
            description = "Where to write each pair's two vectors, for a cosine model.")
    @Nullable
    Path vectors;

    @Mixin
    Overrides overrides;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Outputs outputs = Outputs.apartFrom(data.paths()).andFrom(List.of(modelFile, pairs));
        OutTableOptions.Out to = outTable.at(out, data.sources(terminal), terminal);
        Sink sink = to.sink(false, outputs);
        outputs.check(vectors);
        ModelAndData opened = ModelAndData.open(modelFile, overrides, data, terminal);
        Model model = opened.model();
        Work work = terminal.work();
        Dataset dataset = opened.fields().dataset();
        ListedPairs listed = ListedPairs.read(FileSource.of(pairs), dataset, work);
        Scoring scoring = terminal.engine().score(opened.fields());
        double[] scores = scoring.score(listed.pairs(), work);
        if (vectors != null) {
            VectorRows.write(new FileSink(vectors), dataset, scoring, listed, work);
        }
        Exports.scoredPairs(sink, dataset, listed, scores, model.threshold(), work);
        terminal.printAliases(dataset);
        terminal.print(
                "Scored %s, of which %,d match. Wrote %s.",
                Wording.count(scores.length, "pair"),
                Arrays.stream(scores)
                        .filter(score -> score >= model.threshold())
                        .count(),
                to.describe());
    }
}
