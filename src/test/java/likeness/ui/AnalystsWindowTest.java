package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import likeness.cli.Cli;
import likeness.ui.project.Starter;
import likeness.ui.state.SampleCopies;
import org.junit.jupiter.api.Test;

class AnalystsWindowTest extends WindowTest {
    private static final List<String> EXPERIMENTS = List.of("Training", "Evaluation", "Sweep", "Rules");

    @Test
    void withNoTruthTheExperimentsAreOneClickAway() {
        assertThat(tabs()).containsAll(EXPERIMENTS);

        act(() -> workbench.session().open(Starter.CUSTOMERS));
        assertThat(tabs())
                .startsWith("Data", "Clusters", "Review questions", "Export")
                .doesNotContainAnyElementsOf(EXPERIMENTS);

        press("#experiments");
        assertThat(tabs())
                .startsWith("Data", "Training", "Evaluation", "Clusters", "Sweep", "Review questions", "Rules");

        press("#page-sweep");
        assertThat(read(() -> workspace.page().get())).isEqualTo("Sweep");

        press("#experiments");
        assertThat(tabs()).doesNotContainAnyElementsOf(EXPERIMENTS);
        assertThat(read(() -> workspace.page().get())).isEqualTo("Data");
    }

    @Test
    void aShortcutStillTurnsToAPageThatIsPutAway() {
        act(() -> workbench.session().open(Starter.CUSTOMERS));

        push(KeyCode.CONTROL, KeyCode.DIGIT7);
        settle();

        assertThat(read(() -> pane().getSelectionModel().getSelectedItem().getText()))
                .isEqualTo("Rules");
    }

    @Test
    void theExportPageOffersWhatThereIsToWrite() {
        act(() -> workbench.session().open(Starter.CUSTOMERS));
        showPage("Export");
        press("#find-here");

        assertThat(read(() -> lookup("#save-answers-as-labelled-pairs").query().isDisabled()))
                .isTrue();
        assertThat(read(() -> lookup(".export-lines .button").queryAllAs(Button.class)))
                .anyMatch(button -> !button.isDisabled());
    }

    @Test
    void theReportHasTheSpotCheckAndSoHasThatOfARun() throws IOException {
        List<Path> files = SampleCopies.customers(folder);
        act(() -> workbench.session().open(files));
        press("#find-duplicates");
        showPage("Review");
        press("Draw a sample");
        for (int verdict = 0; verdict < 8; verdict++) {
            awaitFrame();
            push(KeyCode.S);
            settle();
        }
        Path report = folder.resolve("report.html");
        Path project = folder.resolve("job.likeness");
        showPage("Export");
        dialogs.willChoose(report);
        act(() -> lookup("#save-report").queryButton().fire());
        dialogs.willChoose(project);
        act(workbench.session().saving()::save);

        PrintWriter unread = new PrintWriter(new StringWriter());
        Cli.run(
                unread,
                unread,
                "run",
                project.toString(),
                "--out",
                folder.resolve("again").toString());

        assertThat(report).content().contains("judged right", "8 pairs judged");
        assertThat(folder.resolve("again/report.html")).content().contains("judged right", "8 pairs judged");
    }

    private void press(String query) {
        clickOn(query);
        settle();
    }

    private TabPane pane() {
        return lookup(".pages").query();
    }

    private List<String> tabs() {
        return read(() -> pane().getTabs().stream().map(Tab::getText).toList());
    }
}
