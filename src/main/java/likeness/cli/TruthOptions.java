package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import likeness.format.data.OpenedData;
import likeness.format.data.OpenedTruth;
import likeness.format.table.FileSource;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the truth is: in a file, or else in a column of the profiles. */
final class TruthOptions {
    @Option(
            names = "--truth",
            paramLabel = "FILE",
            description = "Entities, labelled pairs or matches. Or use --truth-column.")
    @Nullable
    Path file;

    /** The file, if there is one, as an input that no output may replace. */
    List<Path> paths() {
        return file == null ? List.of() : List.of(file);
    }

    /** The data with its truth, less any column that gives the answer away. Prints the warnings. */
    OpenedTruth forTraining(OpenedData data, Terminal terminal) {
        return warned(data.withTruth(source(data), terminal.work()), terminal);
    }

    OpenedTruth forTesting(OpenedData data, Terminal terminal) {
        return warned(data.withTestTruth(source(data), terminal.work()), terminal);
    }

    private Optional<FileSource> source(OpenedData data) {
        if (file == null && !data.hasTruthColumn()) {
            throw new InputException("There is no truth. Give --truth FILE or --truth-column COLUMN.");
        }
        return Optional.ofNullable(file).map(FileSource::of);
    }

    private static OpenedTruth warned(OpenedTruth truth, Terminal terminal) {
        truth.truth().requireBothClasses();
        terminal.warn(truth.warnings());
        return truth;
    }
}
