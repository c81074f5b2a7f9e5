package likeness.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import likeness.format.data.TaskFolder;
import likeness.format.data.TrainTestOverlap;
import likeness.format.file.Origin;
import likeness.format.table.FileSource;
import likeness.lab.sweep.Task;
import likeness.lab.sweep.TaskSummary;
import likeness.learn.Trainer;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;

/** Makes the tasks of a sweep or a race, from sets that are open or from folders. */
public final class Tasks {
    private Tasks() {}

    /** A test set with no truth is passed over. */
    public static Task of(ProfileSet training, Optional<ProfileSet> test) {
        return of(training.name(), false, training, test);
    }

    /**
     * Opens every folder before any is trained on, so that a fault shows at once. Faults and warnings name their task.
     *
     * @param reader opens files of profiles with the engine that it is given
     */
    public static List<Task> open(
            List<TaskFolder> folders,
            BiFunction<Engine, List<Path>, ProfileSet> reader,
            Work work,
            Consumer<String> warnings) {
        Set<String> names = new HashSet<>();
        List<Task> tasks = new ArrayList<>();
        for (TaskFolder folder : folders) {
            if (!names.add(folder.name().toLowerCase(Locale.ROOT))) {
                throw new InputException("Two tasks are called " + Wording.quote(folder.name())
                        + ". Give each folder once, and rename one if they differ.");
            }
            try {
                tasks.add(open(folder, reader, work, warning -> warnings.accept(folder.name() + ": " + warning)));
            } catch (InputException e) {
                throw new InputException(folder.name() + ": " + e.getMessage(), e);
            }
        }
        return tasks;
    }

    private static Task open(
            TaskFolder folder,
            BiFunction<Engine, List<Path>, ProfileSet> reader,
            Work work,
            Consumer<String> warnings) {
        Engine engine = new Engine(work, warnings);
        BiFunction<TaskFolder.Part, Slot, ProfileSet> labelled = (part, slot) ->
                engine.withTruth(reader.apply(engine, part.files()), Optional.of(FileSource.of(part.truth())), slot);
        ProfileSet training = labelled.apply(folder.training(), Slot.TRAINING);
        Optional<ProfileSet> test = folder.test().map(part -> labelled.apply(part, Slot.TEST));
        // Listed pairs are meant to share their tables.
        if (folder.test()
                .filter(part -> !part.files().equals(folder.training().files()))
                .isPresent()) {
            overlap(training, test.orElseThrow()).forEach(warnings);
        }
        return of(folder.name(), true, training, test);
    }

    /** Warnings of what two sets with truth share. */
    public static List<String> overlap(ProfileSet training, ProfileSet test) {
        return TrainTestOverlap.between(
                        training.openedTruth().orElseThrow(), test.openedTruth().orElseThrow())
                .warnings();
    }

    private static Task of(String name, boolean isFolder, ProfileSet training, Optional<ProfileSet> test) {
        Trainer trainer = training.trainer();
        TaskSummary summary =
                TaskSummary.of(name, isFolder, summary(training).orElseThrow(), test.flatMap(Tasks::summary));
        return new Task(summary, trainer, test.flatMap(ProfileSet::labelled));
    }

    private static Optional<TaskSummary.Part> summary(ProfileSet set) {
        List<String> files = Stream.concat(Stream.of(set.name()), set.truthFile().map(Origin::name).stream())
                .toList();
        return set.labelled().map(data -> TaskSummary.Part.of(files, data));
    }
}
