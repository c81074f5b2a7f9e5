package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import likeness.chart.Figure;
import likeness.chart.PrintSize;
import likeness.chart.view.FigureView;
import likeness.cluster.Clusters;
import likeness.format.data.Sample;
import likeness.lab.run.Run;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.match.Pipeline;
import likeness.score.cosine.CosineModel;
import likeness.ui.page.Formats;
import likeness.ui.state.SampleCopies;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class WorkbenchTest extends WindowTest {
    @Test
    void loadSetRunDragTheThresholdSelectALinkAndExport() throws IOException {
        choose(SampleCopies.training(folder), KeyCode.O);
        choose(SampleCopies.test(folder), KeyCode.T);
        assertThat(read(() -> workspace.settings().get().kind())).isEqualTo(ModelKind.EVIDENCE);

        act(() -> lookup("#setting-kind").<String>queryComboBox().setValue("Cosine"));
        doubleClickOn("#setting-generations").write("20").push(KeyCode.ENTER);
        click("#run");
        assertThat(read(() -> workspace.page().get())).isEqualTo("Training");
        Run run = read(() -> workspace.runs().current().get());
        assertThat(run.course().history()).hasSize(20);
        assertThat(run.model().scorer()).isInstanceOf(CosineModel.class);

        showPage("Evaluation");
        double recallBefore = Double.parseDouble(text("#recall"));
        Bounds chart = bounds(
                        lookup("#threshold-chart").queryAs(FigureView.class).drawing())
                .query();
        drag(new Point2D(chart.getCenterX(), chart.getCenterY()))
                .dropTo(new Point2D(chart.getMinX() + 0.8 * chart.getWidth(), chart.getCenterY()));
        settle();
        double threshold = read(() -> workspace.results().cut().get().threshold());
        assertThat(threshold).isBetween(0.7, 0.9);
        assertThat(Double.parseDouble(text("#recall"))).isLessThan(recallBefore);
        assertThat(lookup("#threshold-value").queryTextInputControl().getText()).isEqualTo(Formats.score(threshold));

        click("#missed");
        act(() -> lookup("#mistakes").queryTableView().requestFocus());
        act(() -> lookup("#mistakes").queryTableView().getSelectionModel().selectLast());
        push(KeyCode.ENTER);
        settle();
        assertThat(read(() -> workspace.page().get())).isEqualTo("Clusters");
        assertThat(figure("#waterfall")).isNotNull();

        Path charts = folder.resolve("charts");
        dialogs.willChoose(charts);
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
        settle();
        act(() -> lookup("Save…").queryButton().fire());
        await(() -> workspace.notices().news().get().startsWith("Saved"));
        assertThat(charts.toFile().list()).contains("loss.png", "loss.csv", "roc.png", "threshold.png", "clusters.png");
        assertThat(ImageIO.read(charts.resolve("roc.png").toFile()).getWidth())
                .isEqualTo(PrintSize.DEFAULT.pixelsWide());
        assertThat(workspace.notices().open()).isEmpty();
    }

    @Test
    void aModelTrainedOnTheSampleIsSavedAndAppliedToFilesWithNoTruth() throws IOException {
        click("#run");
        act(() -> workspace.results().threshold().set(0.4));
        int[] clusters = read(() -> workspace.results().cut().get().clusters().clusterOf());
        Path model = folder.resolve("model.json");
        choose(List.of(model), KeyCode.SHIFT, KeyCode.M);

        dialogs.willAnswer("Don't save");
        choose(SampleCopies.test(folder).subList(0, 1), KeyCode.O);
        assertThat(read(() -> workspace.runs().all())).isEmpty();
        choose(List.of(model), KeyCode.M);

        assertThat(read(() -> workspace.page().get())).isEqualTo("Clusters");
        assertThat(read(() -> workspace.results().cut().get().clusters().clusterOf()))
                .isEqualTo(clusters);
    }

    @Test
    void oneButtonFindsTheDuplicatesInFilesWithNoTruth() throws IOException {
        choose(SampleCopies.customers(folder), KeyCode.O);

        click("#find-duplicates");

        assertThat(read(() -> workspace.page().get())).isEqualTo("Clusters");
        Work work = Work.onAllCores();
        Clusters unaided =
                Pipeline.match(Sample.CUSTOMERS.load(work).dataset(), work).clusters();
        assertThat(read(() -> workspace.results().cut().get().clusters().clusterOf()))
                .isEqualTo(unaided.clusterOf());
        assertThat(text("#outcome")).startsWith("From the data: 1,100 profiles in ");
    }

    @Test
    void withNoTruthLinksAreChosenInTheSidebarAndStatedWithTheClusters() throws IOException {
        choose(SampleCopies.customers(folder), KeyCode.O);
        click("#find-duplicates");

        act(() -> lookup("#unlabelled-links .combo-box").<String>queryComboBox().setValue("one-to-one"));

        assertThat(read(() -> workspace.settings().get().text(Setting.LINKS))).isEqualTo("one-to-one");
        assertThat(text("#source-links")).contains("one to one", "No source has copies inside");
    }

    @Test
    void aSettingOutOfRangeIsRefusedAndKeepsItsValue() {
        doubleClickOn("#setting-generations").write("0").push(KeyCode.ENTER);
        settle();

        assertThat(text("#notice")).contains("Generations must be", "It stays 50");
        assertThat(read(() -> workspace.settings().get().whole(Setting.GENERATIONS)))
                .isEqualTo(50);
    }

    @Test
    void aSavedProjectReopensOnItsPageAndTheThemeIsRemembered() throws TimeoutException {
        push(KeyCode.F5);
        settle();
        showPage("Evaluation");
        String f1 = text("#pair-f1");
        Path project = folder.resolve("work.likeness");
        choose(List.of(project), KeyCode.S);
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.D);
        assertThat(stage.getTitle()).isEqualTo("work.likeness – Likeness");

        restart();
        choose(List.of(project), KeyCode.SHIFT, KeyCode.O);

        assertThat(text("#pair-f1")).isEqualTo(f1);
        assertThat(read(() -> workbench.shell().dark().get())).isTrue();
        assertThat(read(() -> workbench.session().saving().unsaved().get())).isFalse();
    }

    @Test
    void theCloseButtonAsksAboutUnsavedWorkAndACrashLosesNone() throws TimeoutException {
        click("#run");

        act(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(dialogs.asked()).containsExactly("Save this project first?");
        assertThat(stage.isShowing()).isTrue();

        restart();
        assertThat(text("#notice")).contains("Your unsaved work is back");
        assertThat(figure("#loss")).isNotNull();
    }

    @Test
    void everyPagesWorkIsTheSameAfterReopening() throws IOException, TimeoutException {
        click("#run");
        showPage("Review");
        awaitFrame();
        push(KeyCode.S);
        showPage("Sweep");
        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.GENERATIONS, "3")));
        click("#sweep-run");
        String verdict = text("#sweep-verdict");
        showPage("Rules");
        click("#learn-rules");
        Path first = folder.resolve("first.likeness");
        choose(List.of(first), KeyCode.S);

        restart();
        choose(List.of(first), KeyCode.SHIFT, KeyCode.O);
        Stream.of("Data", "Training", "Evaluation", "Clusters", "Review", "Sweep")
                .forEach(this::showPage);
        assertThat(text("#sweep-verdict")).isEqualTo(verdict);
        showPage("Rules");
        assertThat(read(() -> workbench.session().saving().unsaved().get())).isFalse();
        Path second = folder.resolve("second.likeness");
        choose(List.of(second), KeyCode.SHIFT, KeyCode.S);

        assertThat(first).content().contains("\"SAME\"", "\"Sweep\": {", "\"Rules\": {");
        assertThat(second).hasSameTextualContentAs(first);
        assertThat(workspace.notices().open()).isEmpty();
    }

    /** Presses a shortcut and chooses the files in its dialog. */
    private void choose(List<Path> files, KeyCode... withControl) {
        dialogs.willChoose(files.toArray(Path[]::new));
        push(Stream.concat(Stream.of(KeyCode.CONTROL), Stream.of(withControl)).toArray(KeyCode[]::new));
        settle();
    }

    private void click(String query) {
        clickOn(query);
        settle();
    }

    private String text(String query) {
        return read(() -> lookup(query).queryLabeled().getText());
    }

    private Figure figure(String query) {
        return read(
                () -> lookup(query).queryAs(FigureView.class).figureProperty().get());
    }
}
