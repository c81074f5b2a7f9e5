package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpTest {
    @Test
    void aPlainMatchLoadsNothingOfTheFeaturesThatItDoesNotUse(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path people = Files.writeString(folder.resolve("people.csv"), "id,name\n1,Ada Berg\n2,Ada Berg\n");
        Process match = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "likeness.Likeness",
                        "match",
                        people.toString(),
                        "--out",
                        folder.resolve("clusters.csv").toString())
                .redirectErrorStream(true)
                .start();
        assertThat(match.inputReader().lines().toList())
                .anyMatch(line -> line.contains(" likeness.cli.MatchCommand "))
                .filteredOn(line -> line.matches(".*] (javafx|java\\.sql|org\\.apache\\.(parquet|pdfbox)|org\\.sqlite"
                        + "|org\\.postgresql|com\\.github\\.mustachejava|com\\.fasterxml\\.jackson\\.databind"
                        + "|java\\.security\\.SecureRandom)\\b.*"))
                .isEmpty();
        assertThat(match.waitFor()).isZero();
    }
}
