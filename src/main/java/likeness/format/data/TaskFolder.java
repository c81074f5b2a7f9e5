package likeness.format.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import likeness.work.InputException;

/**
 * A folder that holds a data set with its truth, in one of two layouts. Whole entities: the files in {@code train/} with
 * {@code train-truth.csv}, and perhaps {@code test/} with {@code test-truth.csv}. Listed pairs, as Magellan has them:
 * {@code tableA.csv} and {@code tableB.csv}, with the pairs in {@code train.csv} and perhaps {@code test.csv}.
 */
public record TaskFolder(String name, Part training, Optional<Part> test) {
    /** Profiles, and the file of their truth. */
    public record Part(List<Path> files, Path truth) {}

    public static TaskFolder of(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException("There is no folder " + folder + ". A task is a folder of data and truth.");
        }
        return find(folder)
                .orElseThrow(
                        () -> new InputException(
                                folder + " is not a task. It needs a folder train/ of profiles beside"
                                        + " train-truth.csv, or tableA.csv and tableB.csv beside the labelled pairs in train.csv."));
    }

    /** The folder if it is a task, and else the tasks directly in it. Refuses a folder with none. */
    public static List<Path> within(Path folder) {
        List<Path> inside = find(folder).isPresent()
                ? List.of()
                : entries(folder).stream()
                        .filter(entry -> find(entry).isPresent())
                        .toList();
        if (inside.isEmpty()) {
            of(folder);
            return List.of(folder);
        }
        return inside;
    }

    /** Every file that it reads. */
    public List<Path> paths() {
        return Stream.concat(Stream.of(training), test.stream())
                .flatMap(part -> Stream.concat(part.files().stream(), Stream.of(part.truth())))
                .toList();
    }

    private static Optional<TaskFolder> find(Path folder) {
        List<Path> entries = entries(folder);
        List<Path> tables = Stream.of("tableA", "tableB")
                .flatMap(stem -> named(entries, stem).stream())
                .toList();
        Function<String, Optional<Part>> part = half -> tables.isEmpty()
                ? named(entries, half + "-truth")
                        .map(truth -> new Part(entries(folder.resolve(half)), truth))
                        .filter(found -> !found.files().isEmpty())
                : named(entries, half).map(pairs -> new Part(tables, pairs));
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        return part.apply("train").map(training -> new TaskFolder(name, training, part.apply("test")));
    }

    /** The file with this name before its extension. */
    private static Optional<Path> named(List<Path> entries, String stem) {
        return entries.stream()
                .filter(entry -> entry.getFileName().toString().startsWith(stem + "."))
                .findFirst();
    }

    /** In order of name, without hidden ones; none for what is not a folder. */
    private static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new InputException("Cannot read the folder " + folder + ". Check its permissions.", e);
        }
    }
}
