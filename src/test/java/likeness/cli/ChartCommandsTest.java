package likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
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

        JsonNode figures = new ObjectMapper()
                .readTree(run(
                        "evaluate",
                        "sample-data/paper/test.json",
                        "--truth",
                        "sample-data/paper/test-truth.csv",
                        "--model",
                        model.toString(),
                        "--json",
                        "--charts",
                        charts.toString()));

        // The test set has 17 matching pairs; 10 of them share a last name, and so do 7 other pairs.
        assertThat(Stream.of("true_matches", "false_matches", "missed_matches")
                        .map(count -> figures.get(count).asInt()))
                .containsExactly(10, 7, 7);
        assertThat(Files.readAllLines(charts.resolve("threshold.csv")))
                .anyMatch(row -> row.contains("," + figures.get("f1").asDouble() + ",") && row.endsWith(",10,7,7"));
        for (String chart : List.of("threshold.png", "roc.png", "clusters.png", "clusters-and-truth.png")) {
            assertThat(colours(charts.resolve(chart))).as("colours in " + chart).isGreaterThan(10);
        }
    }

    private static long colours(Path picture) throws IOException {
        BufferedImage image = ImageIO.read(picture.toFile());
        int width = image.getWidth();
        return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
                .distinct()
                .count();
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
