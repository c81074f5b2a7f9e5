package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import likeness.ui.project.Starter;
import org.junit.jupiter.api.Test;

class AnalystsWindowTest extends WindowTest {
    private static final List<String> EXPERIMENTS = List.of("Training", "Evaluation", "Sweep", "Rules");

    @Test
    void withNoTruthTheExperimentsAreOneClickAway() {
        assertThat(tabs()).containsAll(EXPERIMENTS);

        act(() -> workbench.session().open(Starter.CUSTOMERS));
        assertThat(tabs()).startsWith("Data", "Clusters", "Review", "Export").doesNotContainAnyElementsOf(EXPERIMENTS);

        press("#experiments");
        assertThat(tabs()).startsWith("Data", "Training", "Evaluation", "Clusters", "Sweep", "Review", "Rules");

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
