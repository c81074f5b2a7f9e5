package likeness.format.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import likeness.format.FileTest;
import likeness.format.KilledProcess;
import org.junit.jupiter.api.Test;

class SafeFileTest extends FileTest {
    /** Writes a part of a file, says so, and waits to be killed. */
    public static final class Writer {
        private Writer() {}

        public static void main(String[] args) {
            SafeFile.write(Path.of(args[0]), out -> {
                out.write(new byte[1 << 20]);
                out.flush();
                KilledProcess.awaitKill();
            });
        }
    }

    @Test
    void aProcessKilledWhileItWritesLeavesTheOldFile() throws IOException, InterruptedException {
        Path file = file("out.csv", "old");
        KilledProcess.run(Writer.class, file.toString());

        assertThat(file).hasContent("old");
    }

    @Test
    void aFullDiskIsNamedAndChangesNothing() {
        Path file = file("out.csv", "old");
        assertRefused(
                () -> SafeFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }),
                "out.csv",
                "disk is full",
                "Nothing was written to it");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    void aReadOnlyFolderAndALackOfMemorySayWhatToDo() {
        assertThat(Failures.writing(folder, new java.nio.file.AccessDeniedException("x")))
                .hasMessageContainingAll("read-only", "Choose another place");
        assertThat(Failures.explain(new IllegalStateException(new OutOfMemoryError())))
                .get()
                .asString()
                .contains("-Xmx");
    }

    @Test
    void anOutputIsNeverAnInputUnderAnotherName() {
        Path input = file("in.csv", "rows");
        assertRefused(
                () -> SafeFile.checkOutput(folder.resolve(".").resolve("in.csv"), List.of(input)), "already uses");
        assertRefused(() -> SafeFile.checkOutput(input.resolve("out.csv"), List.of()), "is a file, not a folder");
    }
}
