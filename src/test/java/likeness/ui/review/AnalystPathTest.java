package likeness.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import likeness.cluster.HardRules;
import likeness.engine.Cut;
import likeness.pairs.Pair;
import likeness.sample.Customers;
import likeness.store.Datasets;
import likeness.ui.WindowTest;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class AnalystPathTest extends WindowTest {
    @Test
    void goesFromAnUnlabelledFileToExportedClustersThroughAnswersAnUndoAndARestart() throws Exception {
        openCustomers();
        showPage("Review");
        List<String> same = answer(KeyCode.S);
        List<String> undone = answer(KeyCode.S);
        hit(KeyCode.Z);
        assertThat(question()).isEqualTo(undone);
        List<String> different = answer(KeyCode.D);
        List<String> unsure = answer(KeyCode.U);

        restart();
        showPage("Review");
        assertThat(text("#answer-counts")).isEqualTo("1 same · 1 different · 1 unsure");
        assertThat(question()).isNotIn(same, different, unsure);
        dialogs.willChoose(folder.resolve("answers.csv"));
        clickOn("#export-answers");
        settle();
        assertThat(Files.readAllLines(folder.resolve("answers.csv")))
                .containsExactlyInAnyOrder(
                        "left_id,right_id,label", String.join(",", same) + ",1", String.join(",", different) + ",0");

        Map<String, String> clusterOf = export("#export-clusters").stream()
                .map(line -> line.split(","))
                .collect(Collectors.toMap(cells -> cells[0], cells -> cells[2]));
        assertThat(clusterOf).hasSize(401);
        assertThat(clusterOf.get(same.get(0))).isEqualTo(clusterOf.get(same.get(1)));
        assertThat(clusterOf.get(different.get(0))).isNotEqualTo(clusterOf.get(different.get(1)));
        assertThat(export("#export-merged"))
                .hasSize(Set.copyOf(clusterOf.values()).size());
    }

    @Test
    void lookingAtASavedReviewChangesNothing() throws Exception {
        Path project = folder.resolve("work.likeness");
        openCustomers();
        showPage("Review");
        answer(KeyCode.S);
        showPage("Clusters");
        dialogs.willChoose(project);
        act(workbench.session().saving()::save);

        restart();
        act(() -> workbench.session().open(List.of(project)));
        showPage("Review");

        assertThat(text("#answer-counts")).startsWith("1 same");
        assertThat(read(workbench.session().saving().unsaved()::get)).isFalse();
    }

    @Test
    void aKeyThatIsHeldDownAnswersOnce() throws IOException {
        openCustomers();
        showPage("Review");
        awaitFrame();

        for (int repeat = 0; repeat < 3; repeat++) {
            act(() -> Event.fireEvent(
                    stage.getScene(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.S, false, false, false, false)));
        }

        assertThat(text("#answer-counts")).startsWith("1 same");
    }

    @Test
    void aTinyFileRunsOutOfQuestionsAndSaysSo() throws IOException {
        open(Files.writeString(
                folder.resolve("tiny.csv"), "id,name,city\n1,Ann Lee,Oslo\n2,Anne Lee,Oslo\n3,Bob Ray,Rome\n"));
        showPage("Review");
        for (int pairs = 0; pairs < 3; pairs++) {
            hit(KeyCode.U);
        }

        assertThat(lookup("The review is done").tryQuery()).isPresent();
    }

    @Test
    void aSpotCheckHoldsItsFigureBackAtFirstAndItsVerdictsBind() throws IOException {
        openCustomers();
        showPage("Review");
        clickOn("#spot-check");
        settle();
        while (!together(question().get(0), question().get(1))) {
            answer(KeyCode.U);
        }
        List<String> wrong = answer(KeyCode.D);

        assertThat(text("#precision-estimate")).isEqualTo("Too early for a figure");
        assertThat(together(wrong.get(0), wrong.get(1))).isFalse();
    }

    @Test
    void aSecondAnswerWithinOneFrameIsDropped() throws IOException {
        openCustomers();
        showPage("Review");
        clickOn("#spot-check");
        settle();
        awaitFrame();

        act(() -> {
            lookup("#same").queryButton().fire();
            lookup("#different").queryButton().fire();
        });

        assertThat(text("#answer-counts")).startsWith("1 same · 0 different");
    }

    @Test
    void aFieldThatMustAgreeKeepsProfilesApart() throws IOException {
        openCustomers();
        showPage("Review");
        clickOn(lookup(".check-box").<CheckBox>queryAll().stream()
                .filter(box -> box.getText().equals("birth_date"))
                .findFirst()
                .orElseThrow());
        settle();
        Cut cut = read(workspace.results().cut()::get);

        assertThat(cut.matched().model().rules().neverIfDifferent()).containsExactly("birth_date");
        assertThat(cut.clusters().count())
                .isGreaterThan(cut.matched()
                        .ruledBy(HardRules.NONE, Work.onAllCores())
                        .clusters()
                        .count());
    }

    @Test
    void correctionsMergeAndSplitAndAContradictionIsPutToTheUser() throws IOException {
        open(Files.writeString(
                folder.resolve("few.csv"), "id,name,city\na,Ann Lee,Oslo\nb,Bob Ray,Rome\nc,Cy Fox,Graz\n"));
        showPage("Clusters");
        correct("a", "b", KeyCode.S);
        correct("b", "c", KeyCode.S);
        assertThat(text("#cluster-summary")).isEqualTo("3 profiles in 1 cluster");

        correct("a", "c", KeyCode.D);
        assertThat(dialogs.asked()).contains("This contradicts your earlier answers.");
        assertThat(together("a", "c")).isTrue();

        dialogs.willAnswer("Keep the new answer");
        hit(KeyCode.D);
        assertThat(List.of(together("a", "c"), together("b", "c"))).containsExactly(false, true);
        assertThat(text("#merge")).isEqualTo("Merge");

        hit(KeyCode.Z);
        assertThat(together("a", "c")).isTrue();
        act(() ->
                lookup("#take-out").queryAs(MenuButton.class).getItems().get(0).fire());
        assertThat(text("#cluster-summary")).isEqualTo("3 profiles in 2 clusters");
    }

    @Test
    void twoRowsWithNoLinkAreMergedFromTheKeyboard() throws IOException {
        open(Files.writeString(
                folder.resolve("few.csv"), "id,name,city\na,Ann Lee,Oslo\nb,Bob Ray,Rome\nc,Cy Fox,Graz\n"));

        for (String name : List.of("Ann", "Fox")) {
            act(() -> lookup("#cluster-search").queryTextInputControl().setText(name));
            act(lookup("#cluster-search").query()::requestFocus);
            hit(KeyCode.ENTER);
            hit(KeyCode.ENTER);
        }
        hit(KeyCode.S);

        assertThat(together("a", "c")).isTrue();
    }

    @Test
    void aPairWithManyFieldsShowsTheRestOnRequest() throws IOException {
        String cells =
                IntStream.range(0, 50).mapToObj(column -> "word" + column).collect(Collectors.joining(","));
        open(Files.writeString(
                folder.resolve("wide.csv"), "id," + cells.replace("word", "label") + "\n1," + cells + "\n2," + cells));
        act(() -> workspace.results().selectedPair().set(Pair.of(0, 1)));
        assertThat(lookup(".pair > .name").queryAll()).hasSize(40);

        act(lookup("10 more labels").queryAs(Hyperlink.class)::fire);
        assertThat(lookup(".pair > .name").queryAll()).hasSize(50);
    }

    @Test
    void aSearchFindsTheClusterOfAProfile() throws IOException {
        openCustomers();
        showPage("Clusters");
        String id = read(() -> workspace.data().shown().get().dataset().id(17));
        clickOn("#cluster-search").write(id);
        settle();

        assertThat(lookup("#clusters").queryTableView().getItems()).hasSize(1);
        assertThat(lookup("#undo-correction").queryButton().isDisabled()).isTrue();
    }

    private void openCustomers() throws IOException {
        String rows = Customers.inOneFile(400, 0.3, 5).files().entrySet().stream()
                .filter(file -> !file.getKey().contains("truth"))
                .findFirst()
                .orElseThrow()
                .getValue();
        open(Files.writeString(folder.resolve("people.csv"), rows));
    }

    private void open(Path file) {
        act(() -> workbench.session().open(List.of(file)));
        showPage("Clusters");
        clickOn("#find-here");
        settle();
    }

    private List<String> answer(KeyCode key) {
        List<String> asked = question();
        hit(key);
        return asked;
    }

    private void correct(String left, String right, KeyCode key) {
        act(() -> workspace.results().selectedPair().set(Pair.of(profile(left), profile(right))));
        hit(key);
    }

    private void hit(KeyCode key) {
        awaitFrame();
        type(key);
        settle();
    }

    /** The ids of the two profiles on the Review page. */
    private List<String> question() {
        return read(() -> lookup(".large .pair").queryParent().getChildrenUnmodifiable().stream()
                .limit(2)
                .map(heading -> ((Label) heading).getText().split(" ", 2)[0])
                .toList());
    }

    private List<String> export(String content) throws IOException {
        Path file = folder.resolve(content.substring(1) + ".csv");
        dialogs.willChoose(file);
        showPage("Clusters");
        clickOn("#export-result").clickOn(content).clickOn("Save…");
        await(() -> Files.exists(file));
        String text = Files.readString(file);
        assertThat(text).as("the byte-order mark for Excel").startsWith("\ufeff");
        return text.substring(1).lines().toList();
    }

    private boolean together(String left, String right) {
        return read(() -> workspace.results().cut().get().clusters().together(profile(left), profile(right)));
    }

    private int profile(String id) {
        return Datasets.find(workspace.data().shown().get().dataset(), id);
    }

    private String text(String query) {
        return read(() -> lookup(query).queryLabeled().getText());
    }
}
