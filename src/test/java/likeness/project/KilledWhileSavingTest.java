package likeness.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.format.FileTest;
import likeness.format.KilledProcess;
import likeness.format.table.FileSink;
import likeness.learn.Settings;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KilledWhileSavingTest extends FileTest {
    private static final String LONG_NOTE = "x".repeat(5_000_000);

    private static Project project(Path file, String note) {
        return new Project(
                DataPlan.of(SetFiles.of(List.of(file.resolveSibling("people.csv")))),
                Map.of(),
                Settings.defaults(),
                List.of(),
                MatchJob.PLAIN,
                new Project.View(note, false, 0, List.of(), 0.5),
                Map.of(),
                Optional.empty());
    }

    /** Saves a long project again and again, and asks to be killed when a save is under way. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] args) {
            Path file = Path.of(args[0]);
            Thread saver = new Thread(() ->
                    IntStream.range(0, 200).forEach(time -> ProjectFile.write(file, project(file, LONG_NOTE))));
            saver.start();
            while (saver.isAlive()) {
                // The draft stands beside the project while it is written.
                if (file.getParent().toFile().list().length > 1) {
                    KilledProcess.awaitKill();
                }
            }
        }
    }

    /** Stops once a part of the table is written. */
    public static final class Writer {
        private Writer() {}

        public static void main(String[] args) {
            Work work = new Work(1, (stage, fraction) -> {
                if (stage.startsWith("Writing") && fraction > 0) {
                    KilledProcess.awaitKill();
                }
            });
            List<Integer> row = Collections.nCopies(10, 7);
            new FileSink(Path.of(args[0])).write(Collections.nCopies(10, "n"), 160_000, number -> row, work);
        }
    }

    @Test
    void aProjectIsTheOldOneOrTheNewOne() throws IOException, InterruptedException {
        Path file = folder.resolve("work.likeness");
        ProjectFile.write(file, project(file, "old"));
        KilledProcess.run(Saver.class, file.toString());

        assertThat(ProjectFile.read(file, work).view().page()).isIn("old", LONG_NOTE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.parquet", "out.csv.gz"})
    void aTableIsTheOldOne(String name) throws IOException, InterruptedException {
        Path file = folder.resolve(name);
        new FileSink(file).write(List.of("id", "name"), List.of(List.of(1, "Ada")), work);
        KilledProcess.run(Writer.class, file.toString());

        assertThat(cells(file)).containsExactly("id=1, name=Ada");
    }
}
