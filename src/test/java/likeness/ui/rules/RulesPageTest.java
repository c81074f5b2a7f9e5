package likeness.ui.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import likeness.learn.Setting;
import likeness.score.rules.PairRules;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RulesPageTest extends WindowTest {
    @BeforeEach
    void showRules() {
        showPage("Rules");
    }

    @Test
    void learnsTheSampleAndShowsWhichRuleDecidesARow() {
        press("#learn-rules");
        assertThat(text("#rules-summary"))
                .isEqualTo("3 rules for class · 100.0% right on train.csv · 100.0% right on test.csv");
        assertThat(table("#population").getItems()).hasSizeGreaterThan(20);
        assertThat(table("#confusion").getItems()).hasToString("[C1, C2]");

        act(() -> table("#rule-rows").getSelectionModel().select(0));
        assertThat(text("#deciding-rule")).isEqualTo("Line 2 is C2 by default: no rule fits.");
        assertThat(table("#rule-list").getSelectionModel().getSelectedIndex()).isEqualTo(3);
        press("#only-mistakes");
        assertThat(table("#rule-rows").getItems()).isEmpty();
    }

    @Test
    void showsThePopulationWhileItEvolvesAndStopKeepsTheList() {
        press("#slow-motion");
        clickOn("#learn-rules");
        await(() -> !table("#population").getItems().isEmpty());
        assertThat(text("#learn-rules")).isEqualTo("Stop");
        press("#learn-rules");
        assertThat(text("#learn-rules")).isEqualTo("Learn rules");
        assertThat(text("#rules-summary")).contains("right on test.csv");
    }

    @Test
    void savesRulesAndAppliesThemToNewRows() throws IOException {
        Path rules = folder.resolve("rules.json");
        Path classed = folder.resolve("classed.csv");
        press("#learn-rules");
        dialogs.willChoose(rules);
        press("#save-rules");

        dialogs.willChoose(rules);
        dialogs.willChoose(
                Files.writeString(folder.resolve("new.csv"), "A1,A2,A3,A4,A5,A6\nx,x,y,m,s,n\nz,x,y,m,s,n\n"));
        choose("#rules-table", 1);
        dialogs.willChoose(classed);
        press("#export-rows");
        assertThat(Files.readAllLines(classed))
                .extracting(line -> line.substring(0, line.indexOf(',')))
                .containsExactly("\ufeffpredicted", "C1", "C2");
    }

    @Test
    void aTestTableThatDoesNotFitChangesNothing() throws IOException {
        press("#learn-rules");
        dialogs.willChoose(Files.writeString(folder.resolve("other.csv"), "name,age\nAda,36\n"));
        choose("#rules-test", 0);
        assertThat(workspace.notices().open()).singleElement().asString().contains("other.csv has no column");
        assertThat(text("#rules-summary")).contains("right on test.csv");
    }

    @Test
    void aTablesRulesSurviveACrash() throws IOException, TimeoutException {
        dialogs.willChoose(
                Files.writeString(folder.resolve("pets.csv"), "sound,animal\n" + "woof,dog\nmiaow,cat\n".repeat(20)));
        choose("#rules-table", 0);
        press("#learn-rules");
        restart();
        showPage("Rules");
        assertThat(text("#rules-summary")).isEqualTo("1 rule for animal · 100.0% right on pets.csv");
    }

    @Test
    void learnsAMatchingPolicyForTheOpenProfiles() {
        press("#show-policy");
        press("#learn-policy");
        PairRules policy = (PairRules) workspace.results().model().get().scorer();
        assertThat(policy.rules()).isNotEmpty();
        assertThat(table("#policy").getItems()).hasSize(policy.rules().size() + 1);
    }

    private void press(String id) {
        clickOn(id);
        settle();
    }

    private void choose(String menu, int item) {
        act(() -> lookup(menu).queryAs(MenuButton.class).getItems().get(item).fire());
    }

    private String text(String id) {
        return read(() -> lookup(id).queryLabeled().getText());
    }

    private TableView<?> table(String id) {
        return lookup(id).queryTableView();
    }

    @Test
    void theSidebarShowsTheSettingsThatEachModeUses() {
        assertThat(lookup("#setting-kind").tryQuery()).isEmpty();
        act(() -> lookup("#setting-rule-learner").<String>queryComboBox().setValue("Textbook"));
        press("#learn-rules");
        assertThat(text("#rules-summary")).startsWith("0 rules");
        assertThat(read(() -> workspace.settings().get().chosen())).doesNotContainKey(Setting.RULE_LEARNER);

        press("#show-policy");
        assertThat(lookup("#setting-kind").tryQuery()).isPresent();
    }
}
