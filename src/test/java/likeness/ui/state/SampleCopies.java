package likeness.ui.state;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import likeness.format.file.Origin;

/** Copies of the sample files, for tests that open, change or move data on disk. */
public final class SampleCopies {
    private SampleCopies() {}

    /** The paper's training profiles and their truth. */
    public static List<Path> training(Path folder) throws IOException {
        return List.of(copy("paper/train.json", folder), copy("paper/train-truth.csv", folder));
    }

    public static List<Path> test(Path folder) throws IOException {
        return List.of(copy("paper/test.json", folder), copy("paper/test-truth.csv", folder));
    }

    /** The two customer exports, with no truth. */
    public static List<Path> customers(Path folder) throws IOException {
        return List.of(copy("customers/crm.csv", folder), copy("customers/shop.csv", folder));
    }

    private static Path copy(String sample, Path folder) throws IOException {
        Origin origin = Origin.builtIn(sample);
        Path copy = Files.createDirectories(folder).resolve(origin.name());
        try (InputStream in = origin.bytes()) {
            Files.copy(in, copy);
        }
        return copy;
    }
}
