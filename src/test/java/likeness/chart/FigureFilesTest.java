package likeness.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Rect;
import likeness.chart.figures.DataFigures;
import likeness.chart.figures.ResultFigures;
import likeness.chart.figures.RunCurve;
import likeness.chart.figures.TrainingFigures;
import likeness.chart.figures.Waterfall;
import likeness.format.data.Sample;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.ScoredPairs;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FigureFilesTest {
    @TempDir
    Path folder;

    static Stream<Arguments> figures() {
        Work work = Work.onAllCores();
        Training training = new Trainer(Sample.PAPER_TRAIN.load(work))
                .start(Settings.of(ModelKind.COSINE), work)
                .runToEnd();
        LabelledData test = Sample.PAPER_TEST.load(work);
        MatchResult result = Pipeline.match(test.dataset(), training.finish(), work);
        List<Figure> figures = new ArrayList<>(ResultFigures.all(result, result.evaluate(test.truth(), work)));
        figures.add(TrainingFigures.loss(List.of(RunCurve.of("Run 1", training)), true));
        figures.add(DataFigures.testFacts(test.dataset()));
        ScoredPairs links = result.scoring().links();
        figures.add(new Waterfall(result.scoring().explain(links.left(0), links.right(0)), 0.1));
        return figures.stream().map(figure -> Arguments.of(figure.caption().name(), figure));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("figures")
    void noTextIsClippedOrOverprintedAtAnySize(String name, Figure figure) {
        for (Rect page : List.of(new Rect(0, 0, 340, 260), new Rect(0, 0, 800, 500), new Rect(0, 0, 500, 900))) {
            List<Drawing.Text> texts = Drawing.of(figure, page).texts();
            assertThat(texts).hasSizeGreaterThan(4);
            for (Drawing.Text text : texts) {
                Rect box = text.box();
                assertThat(page.contains(box.left(), box.top()) && page.contains(box.right(), box.bottom()))
                        .as("%s of %s in %s", text, name, page)
                        .isTrue();
                assertThat(texts)
                        .as("over %s in %s", text, page)
                        .filteredOn(other -> other.box().overlaps(box))
                        .hasSize(1);
            }
        }
    }

    @Test
    void aPngHasTheSizeAskedForOnWhite() throws IOException {
        Path file = folder.resolve("weights.png");
        FigureFiles.save(
                TrainingFigures.weights(Map.of("name", 1.0)),
                new Print(ChartFormat.PNG, new PrintSize(400, 300, 2), false),
                file);
        BufferedImage image = ImageIO.read(file.toFile());

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(800, 600);
        assertThat(image.getRGB(0, 0)).isEqualTo(0xffffffff);
        assertThat(image.getRGB(0, 0, 800, 600, null, 0, 800)).contains(0xff000000 | Ink.BLUE.light());
    }

    @Test
    void aPngSaysThatItHas300Dpi() throws IOException {
        Path file = folder.resolve("weights.png");
        FigureFiles.save(
                TrainingFigures.weights(Map.of("name", 1.0)),
                new Print(ChartFormat.PNG, new PrintSize(400, 300, 1), false),
                file);

        int pixelsPerMetre = 11_811;
        assertThat(Files.readAllBytes(file))
                .containsSequence(ByteBuffer.allocate(13)
                        .put("pHYs".getBytes(StandardCharsets.US_ASCII))
                        .putInt(pixelsPerMetre)
                        .putInt(pixelsPerMetre)
                        .put((byte) 1)
                        .array());
    }

    @Test
    void aNameInTheNumbersNeverRunsAsAFormula() {
        Path file = folder.resolve("weights.csv");
        TrainingFigures.weights(Map.of("=A1", 0.5, "имя", 1.0)).numbers().save(file);

        assertThat(file).usingCharset(StandardCharsets.UTF_8).hasContent("Label,Weight\nимя,1.0\n'=A1,0.5\n");
    }

    @Test
    void chartsNeverReplaceAnInput() {
        List<Figure> figures = List.of(TrainingFigures.weights(Map.of()));

        assertThatThrownBy(() ->
                        FigureFiles.checkFolder(figures, Print.DEFAULT, folder, List.of(folder.resolve("weights.csv"))))
                .isInstanceOf(InputException.class);
    }

    @Test
    void anImageTooLargeForMemoryIsRefused() {
        assertThatThrownBy(() -> new PrintSize(4000, 4000, 4)).hasMessageContaining("million pixels");
    }
}
