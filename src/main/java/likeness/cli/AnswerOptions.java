package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import likeness.engine.HandRound;
import likeness.engine.ProfileSet;
import likeness.format.table.FileSource;
import likeness.project.MatchJob;
import picocli.CommandLine.Option;

/** The flag that brings answers back. */
final class AnswerOptions {
    @Option(
            names = "--answers",
            paramLabel = "FILE",
            description =
                    "A filled review sheet, or labelled pairs. They bind the clusters, and teach a model that comes from the data.")
    List<Path> files = new ArrayList<>();

    /** The job with each file's answers. A later file beats an earlier. */
    MatchJob addTo(MatchJob job, ProfileSet set, Terminal terminal) {
        MatchJob answered = job;
        for (Path file : files) {
            HandRound.Answered read = terminal.engine().withAnswers(set, answered, FileSource.of(file));
            terminal.print("%s", read.file().describe());
            answered = read.job();
        }
        return answered;
    }
}
