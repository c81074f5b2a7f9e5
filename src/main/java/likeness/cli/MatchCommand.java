package likeness.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.format.export.Exports;
import likeness.format.export.Survivor;
import likeness.format.table.FileSink;
import likeness.match.MatchResult;
import likeness.review.ActiveLearner;
import likeness.store.Dataset;
import likeness.text.Wording;
import likeness.work.Work;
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
            required = true,
            paramLabel = "C.csv",
            description = "Where to write a row for each profile, as CSV or .xlsx.")
    Path out;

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
            paramLabel = "commonest|longest|SOURCE",
            description = "Which value survives in a merged row (default: commonest).")
    String keep = "commonest";

    @Mixin
    Overrides overrides;

    @Mixin
    DataOptions data;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Outputs.apartFrom(data.files)
                .andFrom(Stream.ofNullable(model).toList())
                .check(out)
                .check(pairsOut)
                .check(mergedOut);
        Work work = terminal.work();
        MatchResult matching = model == null ? learnFromData(work) : apply(model, work);
        Dataset dataset = matching.dataset();
        double threshold = matching.model().threshold();
        Clusters clusters = matching.clusters();
        Confidence confidence = matching.confidence(clusters, threshold);
        if (mergedOut != null) {
            Exports.merged(new FileSink(mergedOut), dataset, clusters, confidence, survivor(), work);
        }
        Exports.clusters(new FileSink(out), dataset, clusters, confidence, work);
        if (pairsOut != null) {
            Exports.scoredPairs(
                    new FileSink(pairsOut), dataset, matching.scoring().links(), threshold, work);
        }
        terminal.printAliases(dataset);
        terminal.print(
                "%s in %s, %,d of them with more than one. Wrote %s.",
                Wording.count(dataset.size(), "profile"),
                Wording.count(clusters.count(), "cluster"),
                IntStream.range(0, clusters.count())
                        .filter(cluster -> clusters.members().size(cluster) > 1)
                        .count(),
                out);
    }

    private MatchResult apply(Path modelFile, Work work) {
        ModelAndData opened = ModelAndData.open(modelFile, overrides, data, terminal);
        return MatchResult.of(opened.data().dataset(), opened.model(), work);
    }

    private MatchResult learnFromData(Work work) {
        MatchResult found = ActiveLearner.of(data.open(terminal).dataset(), work)
                .unaided(work)
                .matching();
        return found.decidedAs(overrides.applyTo(found.model()), work);
    }

    private Survivor survivor() {
        return switch (keep.toLowerCase(Locale.ROOT)) {
            case "commonest" -> Survivor.COMMONEST;
            case "longest" -> Survivor.LONGEST;
            default -> Survivor.preferring(keep.substring(keep.lastIndexOf(File.separatorChar) + 1));
        };
    }
}
