package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartCommandsTest {
    @TempDir
    Path folder;

    @Test
    void theDemoPrintsItsResultsAndSavesEachChart() {
        assertThat(run("demo", "--out", folder.toString()))
                .contains("synthetic", "Best Together", "Wheel", "Tournament");
        assertThat(folder.toFile().list())
                .contains("loss.png", "threshold.png", "roc.png", "clusters.png", "roc.csv", "paper-figure-1.png");
    }

    @Test
    void evaluateSavesChartsBesideItsJson() throws IOException {
        Path model = Files.writeString(
                folder.resolve("model.json"),
                "{\"format\": 1, \"kind\": \"cosine\", \"threshold\": 0.075, \"weights\": {\"lastname\": 1}}");
        Path charts = folder.resolve("charts");

        assertThat(run(
                        "evaluate",
                        "sample-data/paper/test.json",
                        "--truth",
                        "sample-data/paper/test-truth.csv",
                        "--model",
                        model.toString(),
                        "--json",
                        "--charts",
                        charts.toString()))
                .startsWith("{");
        assertThat(charts.toFile().list())
                .contains("threshold.png", "roc.png", "clusters.png", "clusters-and-truth.png");
    }

    private static String run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Cli.run(new PrintWriter(out), new PrintWriter(err), args))
                .as(err::toString)
                .isZero();
        return out.toString();
    }
}
