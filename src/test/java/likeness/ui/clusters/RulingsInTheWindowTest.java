package likeness.ui.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import likeness.cluster.HardRules;
import likeness.compare.MarkedValue;
import likeness.engine.Cut;
import likeness.format.export.Survivor;
import likeness.learn.Model;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RulingsInTheWindowTest extends WindowTest {
    private static final String PEOPLE = """
            id,name,email,street,city,gift,updated
            a1,Ann Lee,ann@example.org,120 Old Harbour Avenue,Erie,10.00,2019-03-01
            a2,Ann Lee,ann@example.org,4 Fir Rd,Philadelphia,25.50,2026-11-20
            b1,Bob Marsh,bob@example.org,9 Oak St,Akron,5.00,2020-01-01
            b2,Bob Marsh,bob@example.org,9 Oak Street,Akron,7.00,2021-01-01
            c,Zelda Quill,zq@example.com,77 Elm Way,Tucson,1.00,2022-02-02
            d,Omar Haddad,omar@example.net,3 Pine Ct,Dayton,2.00,2023-03-03
            """;

    @BeforeEach
    void findDuplicates() throws IOException {
        Path data = Files.writeString(folder.resolve("people.csv"), PEOPLE);
        act(() -> workbench.session().open(List.of(data)));
        act(workspace.runs()::learnFromData);
        showPage("Clusters");
        assertThat(clusters()).containsExactly("a1 a2", "b1 b2", "c", "d");
    }

    @Test
    void aClusterIsATableWithItsDifferencesMarkedAndARowCanBeMovedAnywhere() {
        select("a1", "a2");
        TableView<ClusterRows.Line> table = lookup("#cluster-rows").queryTableView();
        assertThat(read(() -> table.getItems().get(0).values()))
                .filteredOn(MarkedValue::differs)
                .extracting(MarkedValue::text)
                .contains("Erie")
                .doesNotContain("Ann Lee");

        act(() -> table.getSelectionModel().clearAndSelect(1));
        clickOn("#move-to").clickOn("Another cluster…");
        act(() -> lookup("#find-cluster").queryTextInputControl().setText("Marsh"));
        act(() -> lookup("#found-rows").queryTableView().getSelectionModel().selectFirst());
        clickOn("Move there");
        settle();

        assertThat(clusters()).containsExactly("a1", "a2 b1 b2", "c", "d");

        Model before = read(workspace.results().model()::get);
        showPage("Review");
        assertThat(read(workspace.results().model()::get)).isSameAs(before);
    }

    @Test
    void theRowsStandBesideTheGraphInAWideWindow() {
        SplitPane halves = lookup(".halves").query();
        assertThat(read(halves::getOrientation)).isEqualTo(Orientation.VERTICAL);

        act(() -> stage.setWidth(1700));

        await(() -> halves.getOrientation() == Orientation.HORIZONTAL);
    }

    @Test
    void aMergeThatAnEarlierAnswerBlocksAsksFirst() {
        select("a2", "b2");
        press("#split");
        select("a1", "b1");
        press("#merge");
        assertThat(dialogs.asked()).containsExactly("An earlier answer blocks this merge.");
        assertThat(clusters()).contains("a1 a2", "b1 b2");

        dialogs.willAnswer("Merge all rows");
        press("#merge");
        assertThat(clusters()).contains("a1 a2 b1 b2");
    }

    @Test
    void aSheetGoesOutAndItsAnswersComeBackAndCanBeChanged() throws IOException {
        showPage("Review");
        dialogs.willChoose(folder.resolve("sheet.xlsx"));
        clickOn("#send-sheet").clickOn("Save…");
        await(() -> Files.exists(folder.resolve("sheet.xlsx")));
        dialogs.willChoose(Files.writeString(folder.resolve("back.csv"), "left_id,right_id,same\nc,d,Yes\n"));
        press("#bring-back");
        assertThat(clusters()).contains("c d");

        press("#all-answers");
        press("#change-to-different");
        assertThat(clusters()).contains("c", "d");
    }

    @Test
    void rulesBindReportTheirConflictsAndAreTheModels() {
        press("#your-rules");
        press("#never-if-different-city");
        press("#always-if-same-email");
        assertThat(clusters()).contains("a1", "a2", "b1 b2");
        assertThat(lookup("#your-rules").queryLabeled().getText()).isEqualTo("2 rules, 1 conflict…");
        press("#within-street");
        assertThat(read(() ->
                        workspace.results().result().get().matched().model().rules()))
                .isEqualTo(new HardRules(List.of("street"), List.of("city"), List.of("email")))
                .isEqualTo(read(workspace.job()::rules));
    }

    @Test
    void mergedRowsFollowARuleForEachColumn() throws IOException {
        Path file = folder.resolve("merged.csv");
        dialogs.willChoose(file);
        press("#export-result");
        press("#export-merged");
        awaitControl("#keep-city");
        act(() -> lookup("#keep-city").<Survivor>queryComboBox().setValue(Survivor.parse("newest:updated")));
        awaitControl("#keep-gift");
        act(() -> lookup("#keep-gift").<Survivor>queryComboBox().setValue(Survivor.SUM));
        clickOn("Save…");
        await(() -> Files.exists(file));

        assertThat(Files.readString(file)).contains("4 Fir Rd,Philadelphia,35.50");
    }

    /** A table makes its cells only when its window is next laid out. */
    private void awaitControl(String id) {
        await(() -> lookup(id).tryQuery().isPresent());
    }

    private void press(String id) {
        awaitControl(id);
        clickOn(id);
        settle();
        settle();
    }

    private void select(String left, String right) {
        act(() -> {
            Dataset dataset = workspace.data().shown().get().dataset();
            workspace
                    .results()
                    .selectedPair()
                    .set(Pair.of(Datasets.find(dataset, left), Datasets.find(dataset, right)));
        });
    }

    private List<String> clusters() {
        Cut cut = read(workspace.results().cut()::get);
        return IntStream.range(0, cut.clusters().count())
                .mapToObj(cluster -> Arrays.stream(cut.clusters().members().members(cluster))
                        .mapToObj(cut.matched().dataset()::id)
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .sorted()
                .toList();
    }
}
