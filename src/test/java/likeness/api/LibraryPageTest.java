package likeness.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program that opens docs/library.md compiles, and prints what the page says. */
class LibraryPageTest {
    @Test
    void theFirstProgramPrintsWhatThePageShows(@TempDir Path folder) throws IOException, InterruptedException {
        List<String> blocks = Pattern.compile("```\\w+\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/library.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
        Path program = Files.writeString(folder.resolve("FindDuplicates.java"), blocks.get(0));
        Path printed = folder.resolve("printed.txt");

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        program.toString())
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(java.waitFor()).isZero();
        assertThat(Files.readAllLines(printed))
                .containsExactlyElementsOf(blocks.get(1).lines().toList());
    }
}
