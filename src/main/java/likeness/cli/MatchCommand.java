package likeness.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.engine.Engine;
import likeness.engine.Export;
import likeness.engine.ProfileSet;
import likeness.format.export.Survivor;
import likeness.format.table.FileSink;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.store.Dataset;
import likeness.text.Wording;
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
        Engine engine = terminal.engine();
        MatchResult result = model == null ? learnFromData(engine) : apply(model, engine);
        Dataset dataset = result.dataset();
        Engine.Exported written = engine.export(result, result.model().threshold(), exports());
        Clusters clusters = written.clusters();

        terminal.printAliases(dataset);
        SourceLinks.of(dataset, clusters).describe().lines().forEach(terminal.out()::println);
        terminal.print(
                "%s in %s, %,d of them with more than one. Wrote %s.",
                Wording.count(dataset.size(), "profile"),
                Wording.count(clusters.count(), "cluster"),
                IntStream.range(0, clusters.count())
                        .filter(cluster -> clusters.members().size(cluster) > 1)
                        .count(),
                out);
        TrustListing.print(written.trust(), result, model == null, terminal);
    }

    private MatchResult apply(Path modelFile, Engine engine) {
        return engine.match(
                ModelAndData.open(modelFile, overrides, data, terminal).fields());
    }

    private MatchResult learnFromData(Engine engine) {
        ProfileSet set = data.open(terminal);
        SchemaListing.print(set, terminal);
        MatchResult found = engine.match(set, overrides.linkType().orElse(LinkType.ALL));
        return found.decidedAs(overrides.applyTo(found.model()), terminal.work());
    }

    /** The merged rows come first, so that a bad {@code --keep} is refused before anything is written. */
    private List<Export> exports() {
        return Stream.of(
                        export(Export.Content.MERGED, mergedOut),
                        export(Export.Content.CLUSTERS, out),
                        export(Export.Content.PAIRS, pairsOut))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Export> export(Export.Content content, @Nullable Path file) {
        return Optional.ofNullable(file).map(path -> new Export(content, survivor(), new FileSink(path)));
    }

    private Survivor survivor() {
        return switch (keep.toLowerCase(Locale.ROOT)) {
            case "commonest" -> Survivor.COMMONEST;
            case "longest" -> Survivor.LONGEST;
            default -> Survivor.preferring(keep.substring(keep.lastIndexOf(File.separatorChar) + 1));
        };
    }
}
