package likeness.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.engine.Outcome;
import likeness.engine.ProjectRun;
import likeness.format.file.Origin;
import likeness.format.table.FileSink;
import likeness.project.Destinations;
import likeness.project.Export;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Does what a project did in the window, perhaps with newer data.",
        sortOptions = false,
        abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunCommand implements Runnable {
    @Parameters(
            paramLabel = "PROJECT.likeness",
            description = "A project from the window, or from match --save-project.")
    Path project;

    @Option(
            names = "--replace",
            paramLabel = "OLD_FILE=NEW_FILE",
            description =
                    "Reads a newer file in the place of one of the project's. Cluster ids, answers and rules carry over.")
    Map<String, String> replacements = new LinkedHashMap<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for the exports (default: where the project wrote them).")
    @Nullable
    Path out;

    @Option(
            names = "--changes-out",
            paramLabel = "FILE",
            description = "Where to write the rows that were added, removed, merged, split or moved.")
    @Nullable
    Path changesOut;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Where to write one web page about this run.")
    @Nullable
    Path report;

    @Option(
            names = "--trust",
            description =
                    "Lets the project use its databases, write outside its folder, and replace files that are not earlier exports.")
    boolean isTrusted;

    @Mixin
    AnswerOptions answers;

    @Mixin
    Terminal terminal;

    @Override
    public void run() {
        Map<String, Origin> newer = new LinkedHashMap<>();
        replacements.forEach((old, file) -> newer.put(old, Origin.parse(file)));
        List<Export> more = Stream.concat(
                        Stream.ofNullable(changesOut)
                                .map(file -> Export.of(Export.Content.CHANGES, new FileSink(file))),
                        Stream.ofNullable(report).map(file -> Export.of(Export.Content.REPORT, new FileSink(file))))
                .toList();
        Outcome outcome = new ProjectRun(project, warning -> terminal.warn(List.of(warning)), terminal.work())
                .carryOut(
                        newer,
                        new Destinations(project, Optional.ofNullable(out), isTrusted),
                        more,
                        address -> isTrusted ? Optional.of(terminal.logins.to(address)) : Optional.empty(),
                        (job, set) -> answers.addTo(job, set, terminal));
        String written = outcome.job().exports().stream()
                .flatMap(export -> export.place().stream())
                .map(Origin::describe)
                .collect(Collectors.joining(", "));
        OutcomeListing.print(outcome, written, terminal);
    }
}
