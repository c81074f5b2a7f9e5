package likeness.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The samples laid out as tasks. */
public final class TaskFolders {
    private TaskFolders() {}

    /** Writes the tasks {@code paper}, which has a test set, and {@code customers} into a new folder, and gives it. */
    public static Path write(Path parent) throws IOException {
        Path tasks = parent.resolve("tasks");
        Map<String, String> copies = Map.of(
                "paper/train/train.json", "paper/train.json",
                "paper/train-truth.csv", "paper/train-truth.csv",
                "paper/test/test.json", "paper/test.json",
                "paper/test-truth.csv", "paper/test-truth.csv",
                "customers/train/crm.csv", "customers/crm.csv",
                "customers/train/shop.csv", "customers/shop.csv",
                "customers/train-truth.csv", "customers/truth.csv");
        for (Map.Entry<String, String> copy : copies.entrySet()) {
            Path target = tasks.resolve(copy.getKey());
            Files.createDirectories(target.getParent());
            Files.copy(Path.of("sample-data", copy.getValue()), target);
        }
        return tasks;
    }
}
