package likeness.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import likeness.experiment.Matching;
import likeness.io.Wording;
import likeness.io.data.ListedPairs;
import likeness.io.export.Exports;
import likeness.io.table.Origin;
import likeness.profile.Dataset;
import likeness.training.Matcher;
import likeness.work.Work;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Scores listed pairs of profiles, in order.", sortOptions = false, abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScoreCommand implements Runnable {
    @Option(names = "--model", required = true, paramLabel = "MODEL.json", description = "The model to score with.")
    Path model;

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
            description = "Where to write the scores, as CSV or .xlsx.")
    Path out;

    @Mixin
    Overrides overrides;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Outputs.apartFrom(data.files).andFrom(List.of(model, pairs)).check(out);
        ModelAndData opened = ModelAndData.open(model, overrides, data, terminal);
        Matcher matcher = opened.matcher();
        Work work = terminal.work();
        Dataset dataset = Matching.underLabelsOf(matcher, opened.data().dataset());
        ListedPairs listed = ListedPairs.read(Origin.of(pairs), dataset, work);
        double[] scores = matcher.model().score(dataset, matcher.scope(), work).score(listed.pairs(), work);
        Exports.scoredPairs(out, dataset, listed, scores, matcher.threshold(), work);
        terminal.printAliases(dataset);
        terminal.print(
                "Scored %s, of which %,d match. Wrote %s.",
                Wording.count(scores.length, "pair"),
                Arrays.stream(scores)
                        .filter(score -> score >= matcher.threshold())
                        .count(),
                out);
    }
}
