package likeness.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.format.table.FileSource;
import likeness.format.table.Source;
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
    ProfileSet forTraining(ProfileSet data, Terminal terminal) {
        return terminal.engine().withTruth(data, source(data), Slot.TRAINING);
    }

    ProfileSet forTesting(ProfileSet data, Terminal terminal) {
        return terminal.engine().withTruth(data, source(data), Slot.TEST);
    }

    private Optional<Source> source(ProfileSet data) {
        if (file == null && !data.files().hasTruthColumn()) {
            throw new InputException("There is no truth. Give --truth FILE or --truth-column COLUMN.");
        }
        return Optional.ofNullable(file).map(FileSource::of);
    }
}
