package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    private static final String TRAIN = "sample-data/paper/train.json --truth sample-data/paper/train-truth.csv ";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int sweep(String flags) {
        String[] args = Stream.concat(
                        Stream.of("sweep", "--out", folder.toString()), Stream.of((TRAIN + flags).split(" ")))
                .toArray(String[]::new);
        return Cli.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    @Test
    void writesARowForEachRunWithTheVerdictAndCharts() throws IOException {
        int status = sweep(
                "--kind cosine --generations 5 --vary selection=wheel,tournament --vary mutation-chance=0.1:0.3:0.1 --seeds 4"
                        + " --test sample-data/paper/test.json --test-truth sample-data/paper/test-truth.csv");

        assertThat(err.toString()).isEmpty();
        assertThat(status).isZero();
        assertThat(lines("runs.csv")).hasSize(1 + 2 * 3 * 4);
        assertThat(lines("runs.csv").get(0))
                .startsWith("selection,mutation-chance,seed,best,")
                .contains("held_back_f1,held_back_auc,test_f1,test_auc");
        String[] last = lines("runs.csv").get(24).split(",", -1);
        assertThat(last).startsWith("tournament", "0.3", "4");
        assertThat(Double.parseDouble(last[11])).isBetween(0.5, 1.0);
        assertThat(last).endsWith("clusters", "clusters");
        assertThat(lines("curves.csv")).hasSize(1 + 24 * 5).endsWith("tournament,0.3,4,5," + last[5] + "," + last[3]);
        assertThat(lines("baselines.csv")).hasSize(1 + 2 * 4);
        assertThat(lines("comparisons.csv")).hasSize(1 + 8 * 7 / 2);
        assertThat(out.toString())
                .contains(lines("verdict.txt"))
                .contains("held-back F1", "Test cluster F1", "Test AUC");
        assertThat(lines("intervals.csv")).hasSize(1 + 8 * (6 + 3 + 6));
        for (String chart : List.of("by-generations", "by-evaluations", "boxes", "heat-map")) {
            assertThat(folder.resolve("sweep-" + chart + ".png")).isNotEmptyFile();
        }
    }

    @Test
    void flagsChangeAPreset() throws IOException {
        assertThat(sweep("--preset both-figures --mutation-chance 0.5 --seeds 2 --generations 3"))
                .isZero();

        assertThat(lines("runs.csv")).hasSize(1 + 3 * 2).first().asString().startsWith("selection,seed,");
        assertThat(out.toString()).startsWith("Ranked by generations to the level");
    }

    @Test
    void warnsOfATestSetThatTrainingHasSeen() {
        assertThat(sweep("--kind cosine --seeds 1 --generations 1 --test "
                        + TRAIN.strip().replace("--truth", "--test-truth")))
                .isZero();

        assertThat(err.toString()).contains("The training and test sets share 78 profiles");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seeds 0                                       | at least 1 seed
            --elite 1 --vary elite=0,2                      | both set and varied
            --vary elite=1 --vary elite=2                   | varied twice
            --by held-back-auc --no-hold-back               | --no-hold-back
            --level soon                                    | The level must be a number
            --test sample-data/paper/test.json              | --test-truth
            --kind cosine --vary evaluations=10,1000        | does not cover the first generation
            """)
    void badInputGetsOneMessageAndWritesNothing(String flags, String message) {
        assertThat(sweep(flags)).isEqualTo(Cli.BAD_INPUT);

        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }
}
