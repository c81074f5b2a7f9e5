package likeness.ui.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import likeness.chart.view.FigureView;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Standings;
import likeness.lab.sweep.Variant;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.sample.TaskFolders;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SweepPageTest extends WindowTest {
    @BeforeEach
    void showSweep() {
        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.GENERATIONS, "8")));
        showPage(SweepPage.TITLE);
    }

    private void fill(String field, String text) {
        act(() -> lookup(field).queryAs(TextField.class).setText(text));
    }

    private String text(String label) {
        return read(() -> lookup(label).queryAs(Label.class).getText());
    }

    private void click(String control) {
        clickOn(control);
        settle();
    }

    private List<Standings.Line> ranking() {
        return read(() -> List.copyOf(
                lookup("#sweep-ranking").<Standings.Line>queryTableView().getItems()));
    }

    private String focused() {
        return read(
                () -> lookup("#sweep-run").query().getScene().getFocusOwner().getId());
    }

    private void compareBy(Measure measure) {
        act(() -> lookup("#sweep-measure").<Measure>queryComboBox().setValue(measure));
    }

    @Test
    void sweepsTwoSettingsTakesACellsAndExports() throws IOException {
        click("#sweep-add");
        fill("#sweep-values-1", "0.2, 0.6");
        fill("#sweep-seeds", "4");
        assertThat(text("#sweep-summary")).startsWith("3 × 2 × 4 seeds = 24 runs");

        click("#sweep-run");
        assertThat(ranking()).hasSize(6 + 2);
        assertThat(text("#sweep-verdict")).startsWith("No clear difference by held-back F1");
        compareBy(Measure.LOSS);
        assertThat(ranking().get(7).variant().name()).isEqualTo("Equal weights");

        click("#sweep-heat-map");
        Region map =
                read(() -> lookup("#sweep-spread").queryAs(FigureView.class).drawing());
        clickOn(read(() -> map.localToScreen(0.9 * map.getWidth(), 0.25 * map.getHeight())));
        Settings taken = read(() -> workspace.settings().get());
        assertThat(List.of(taken.text(Setting.SELECTION), taken.text(Setting.MUTATION_CHANCE)))
                .containsExactly("tournament", "0.6");

        dialogs.willChoose(folder.resolve("out"));
        click("#sweep-export");
        click("Save…");
        assertThat(Files.readAllLines(folder.resolve("out/runs.csv"))).hasSize(1 + 24);
        assertThat(read(() -> List.copyOf(workspace.notices().open()))).isEmpty();
    }

    @Test
    void anEarlierExportIsReplacedOnlyIfTheUserAgrees() throws IOException {
        Path earlier = Files.writeString(folder.resolve("runs.csv"), "earlier");
        fill("#sweep-seeds", "2");
        click("#sweep-run");

        dialogs.willChoose(folder);
        click("#sweep-export");
        click("Save…");
        assertThat(dialogs.asked()).containsExactly("Replace 1 file?");
        assertThat(earlier).hasContent("earlier");

        dialogs.willChoose(folder);
        dialogs.willAnswer("Replace");
        click("#sweep-export");
        click("Save…");
        assertThat(Files.readAllLines(earlier)).hasSize(1 + 3 * 2);
    }

    @Test
    void thePlanAndTheResultsComeBackAfterACrash() throws TimeoutException {
        fill("#sweep-values-0", "wheel, tournament");
        compareBy(Measure.EVALUATIONS);
        click("#sweep-run");
        List<Standings.Line> before = ranking();
        String verdict = text("#sweep-verdict");

        restart();
        showPage(SweepPage.TITLE);

        assertThat(ranking()).hasSize(4).isEqualTo(before);
        assertThat(text("#sweep-verdict")).isEqualTo(verdict);
        assertThat(read(() -> lookup("#sweep-values-0").queryAs(TextField.class).getText()))
                .isEqualTo("wheel, tournament");
    }

    @Test
    void resultsFillInLiveAndStoppingKeepsThem() {
        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.GENERATIONS, "500")));
        fill("#sweep-seeds", "6000");
        clickOn("#sweep-run");
        await(() -> lookup("#sweep-curves")
                        .queryAs(FigureView.class)
                        .figureProperty()
                        .get()
                != null);

        click("#sweep-run");

        assertThat(text("#sweep-verdict")).matches("After \\d+ of 18,000 runs: .*");
        assertThat(text("#sweep-details")).contains("cancelled");
    }

    @Test
    void aPresetBringsThePapersSettings() {
        act(() -> lookup("#sweep-presets")
                .queryAs(MenuButton.class)
                .getItems()
                .get(1)
                .fire());

        assertThat(read(() -> workspace.settings().get()))
                .isEqualTo(Preset.FIGURE_2.plan().base());
        assertThat(text("#sweep-details")).contains("30 paired seeds");
    }

    @Test
    void theFocusStaysInThePlanWhenALineComesOrGoes() {
        click("#sweep-add");
        assertThat(focused()).isEqualTo("sweep-setting-1");
        click("#sweep-remove-1");
        assertThat(focused()).isEqualTo("sweep-add");
    }

    @Test
    void boxesOfSeveralModelsTakeThePlaceOfTheCurves() {
        act(() -> lookup("#sweep-setting-0").<Setting>queryComboBox().setValue(Setting.KIND));
        fill("#sweep-values-0", "cosine, rules");
        fill("#sweep-seeds", "1");
        click("#sweep-run");

        assertThat(read(() -> lookup("#sweep-curves").query().isVisible())).isFalse();
        assertThat(read(() -> GridPane.getColumnSpan(lookup("#sweep-spread").query())))
                .isEqualTo(2);
    }

    @Test
    void aNewSweepLeavesTheOldUnderItsNameAndBothComeBack() throws TimeoutException {
        fill("#sweep-seeds", "2");
        click("#sweep-run");
        List<Standings.Line> first = ranking();
        click("#sweep-rename");
        fill("#sweep-name", "Methods");
        click("OK");
        fill("#sweep-values-0", "wheel");
        click("#sweep-run");
        restart();
        showPage(SweepPage.TITLE);

        assertThat(ranking()).hasSize(1 + 2);
        assertThat(read(() -> List.copyOf(
                        lookup("#sweep-shelf").<String>queryComboBox().getItems())))
                .containsExactly("Methods", "Sweep 2: selection");
        dialogs.willAnswer("Remove");
        click("#sweep-delete");
        assertThat(ranking()).isEqualTo(first);
    }

    @Test
    void resultsAreStaleOnceAFixedSettingOrThePlanChanges() {
        fill("#sweep-seeds", "2");
        click("#sweep-run");
        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.SELECTION, "wheel")));
        assertThat(text("#sweep-stale")).isEmpty();

        act(() -> workspace.settings().set(workspace.settings().get().with(Setting.ELITE, "2")));
        fill("#sweep-folds", "5");

        assertThat(text("#sweep-stale")).isEqualTo("Changed since these runs: Elite, the plan.");
    }

    @Test
    void aFolderOfTasksEndsInADiagramAndEachTaskHasItsOwnView() throws IOException {
        dialogs.willChoose(TaskFolders.write(folder));
        act(() -> lookup("#sweep-data")
                .queryAs(MenuButton.class)
                .getItems()
                .get(0)
                .fire());
        fill("#sweep-seeds", "2");
        assertThat(text("#sweep-summary")).startsWith("3 × 2 seeds × 2 tasks = 12 runs");
        click("#sweep-run");

        assertThat(text("#sweep-verdict")).contains("over 2 tasks");
        assertThat(text("#sweep-stale")).isEmpty();
        assertThat(read(() -> lookup("#sweep-spread")
                        .queryAs(FigureView.class)
                        .figureProperty()
                        .get()
                        .caption()
                        .name()))
                .isEqualTo("sweep-critical-difference");

        act(() -> lookup("#sweep-task").<String>queryComboBox().setValue("paper"));
        click("#sweep-show-intervals");
        assertThat(ranking().get(0).cells().get(1)).matches(".* \\(.* to .*\\)");
    }

    @Test
    void theWinnerOfARaceIsKeptAndIsOneClickFromARun() throws TimeoutException {
        fill("#sweep-budget", "30");
        click("#sweep-tune");
        String verdict = text("#race-verdict");
        restart();
        showPage(SweepPage.TITLE);
        assertThat(text("#race-verdict")).contains("won by held-back F1").isEqualTo(verdict);
        Variant winner = read(() -> lookup("#race-ranking")
                .<Standings.Line>queryTableView()
                .getItems()
                .get(0)
                .variant());

        click("#race-run");

        assertThat(read(() -> workspace.runs().current().get().settings())).contains(winner.settings());
    }

    @Test
    void aFaultInThePlanIsNamedAsItIsTyped() {
        fill("#sweep-values-0", "wheel, roulette");

        assertThat(text("#sweep-summary")).contains("not \"roulette\"");
    }
}
