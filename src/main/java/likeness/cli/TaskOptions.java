package likeness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.engine.ProfileSet;
import likeness.engine.Slot;
import likeness.engine.Tasks;
import likeness.format.data.TaskFolder;
import likeness.format.table.FileSource;
import likeness.lab.sweep.Task;
import likeness.lab.sweep.Validation;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;

/** The data of an experiment: files with their truth and perhaps a test set, or folders that hold all of those. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class TaskOptions {
    /** Lets a command do without files of profiles, which every other command requires. */
    static final class FilesOptional implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            PositionalParamSpec files = command.positionalParameters().get(0);
            return command.remove(files)
                    .addPositional(
                            files.toBuilder().arity("0..*").required(false).build());
        }
    }

    @Mixin
    TruthOptions truth;

    @Option(
            names = "--task",
            paramLabel = "DIR",
            description =
                    "A folder with train/ and train-truth.csv, and perhaps test/ and test-truth.csv, in place of the files,"
                            + " --truth and the test flags. Repeat it for several data sets.")
    List<Path> folders = new ArrayList<>();

    @Option(
            names = "--test",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Test profiles. Their figures stand beside the ranking and never decide it.")
    List<Path> testFiles = new ArrayList<>();

    @Option(names = "--test-truth", paramLabel = "FILE", description = "The truth of the test profiles.")
    @Nullable
    Path testTruth;

    @Option(
            names = "--folds",
            paramLabel = "K",
            description =
                    "Each seed holds back one of K folds of the entities, and every K seeds they are shuffled anew. Default: ${DEFAULT-VALUE}.")
    String folds = Integer.toString(Validation.USUAL_FOLDS);

    @Mixin
    DataOptions data;

    int count() {
        return Math.max(1, folders.size());
    }

    /** Every file that is read, which no output may replace. Refuses flags that do not go together. */
    List<Path> inputs() {
        List<Path> named = Stream.of(
                        data.paths(),
                        truth.paths(),
                        testFiles,
                        Stream.ofNullable(testTruth).toList())
                .flatMap(List::stream)
                .toList();
        if (!folders.isEmpty()) {
            if (!named.isEmpty()) {
                throw new InputException(
                        "--task stands for the files, --truth and the test flags. Give one or the other, and --task before each folder.");
            }
            return taskFolders().stream()
                    .flatMap(folder -> folder.paths().stream())
                    .toList();
        }
        if (data.origins.isEmpty()) {
            throw new InputException("There is no data. Give FILE... with --truth FILE, or --task DIR.");
        }
        if (testTruth != null && testFiles.isEmpty()) {
            throw new InputException("--test-truth needs the test profiles too. Give them with --test FILE.");
        }
        return named;
    }

    /** Reads the data and prints its warnings. */
    List<Task> open(Terminal terminal) {
        if (!folders.isEmpty()) {
            return Tasks.open(
                    taskFolders(),
                    (engine, files) -> data.open(files, engine),
                    terminal.work(),
                    warning -> terminal.warn(List.of(warning)));
        }
        ProfileSet training = truth.forTraining(data.open(terminal), terminal);
        return List.of(Tasks.of(training, test(training, terminal)));
    }

    private List<TaskFolder> taskFolders() {
        return folders.stream().map(TaskFolder::of).toList();
    }

    private Optional<ProfileSet> test(ProfileSet training, Terminal terminal) {
        if (testFiles.isEmpty()) {
            return Optional.empty();
        }
        ProfileSet opened = data.open(testFiles, terminal.engine());
        if (testTruth == null && !opened.files().hasTruthColumn()) {
            throw new InputException("The test profiles have no truth. Give --test-truth FILE.");
        }
        ProfileSet known = terminal.engine()
                .withTruth(opened, Optional.ofNullable(testTruth).map(FileSource::of), Slot.TEST);
        terminal.warn(Tasks.overlap(training, known));
        return Optional.of(known);
    }
}
