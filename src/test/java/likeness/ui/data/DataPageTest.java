package likeness.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import likeness.chart.view.FigureView;
import likeness.engine.Slot;
import likeness.lab.run.Run;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.EntityKind;
import likeness.store.FieldType;
import likeness.ui.WindowTest;
import likeness.ui.project.Starter;
import likeness.ui.state.Notices;
import org.junit.jupiter.api.Test;

class DataPageTest extends WindowTest {
    private void open(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("people.csv"), text);
        act(() -> workbench.session().open(List.of(file)));
        showPage("Data");
    }

    private void open(Starter sample) {
        act(() -> workbench.session().open(sample));
        showPage("Data");
    }

    private Dataset dataset() {
        return read(() -> workspace.data().training().get().dataset());
    }

    private String text(String id) {
        return read(() -> lookup("#" + id).queryAs(Label.class).getText());
    }

    private List<String> notices() {
        return read(() ->
                workspace.notices().open().stream().map(Notices.Notice::text).toList());
    }

    private List<String> cells(String table, String title) {
        return read(() -> {
            TableView<Object> view = lookup("#" + table).queryTableView();
            TableColumn<Object, ?> column = view.getColumns().stream()
                    .filter(one -> one.getText().equals(title))
                    .findFirst()
                    .orElseThrow();
            return IntStream.range(0, view.getItems().size())
                    .mapToObj(row -> String.valueOf(column.getCellData(row)))
                    .toList();
        });
    }

    /** Picks from the list whose accessible text, such as "Role of id: Id", is given. */
    private void pick(String list, String choice) {
        act(() ->
                lookup((Node node) -> list.equals(node.getAccessibleText()))
                        .queryAs(MenuButton.class)
                        .getItems()
                        .stream()
                        .filter(item -> item.getText().equals(choice))
                        .findFirst()
                        .orElseThrow()
                        .fire());
    }

    @Test
    void aChosenTypeOrKindReachesEveryFileAndIsLearnedWith() {
        open(Starter.CUSTOMERS);
        act(workspace.runs()::learnFromData);
        Run before = read(workspace.runs().current()::get);

        pick("Type of last_name: Family name", "Organisation");
        pick("A list of: People", "Households");

        Schema schema = Schema.of(dataset());
        assertThat(schema.kind()).isEqualTo(EntityKind.HOUSEHOLD);
        assertThat(schema.type(dataset().fieldIndex("last_name"))).isEqualTo(FieldType.ORGANISATION);
        assertThat(dataset().aliases()).containsEntry("Surname", "last_name");
        assertThat(read(workspace.runs().current()::get).model()).isNotSameAs(before.model());
    }

    @Test
    void theKeyboardCorrectsAColumnAndKeepsItsPlace() throws IOException {
        open("id,name,city,pet\n1,Ann,Oslo,cat\n2,Bob,Rome,dog\n");
        TableView<Object> columns = lookup("#columns").queryTableView();
        act(() -> {
            columns.requestFocus();
            columns.getSelectionModel().select(2);
        });

        type(KeyCode.TAB);
        act(() -> ((MenuButton) stage.getScene().getFocusOwner())
                .getItems()
                .get(4)
                .fire());

        assertThat(dataset().fields()).containsExactlyInAnyOrder("name", "pet");
        assertThat(read(stage.getScene()::getFocusOwner)).isSameAs(columns);
        assertThat(read(columns.getSelectionModel()::getSelectedIndex)).isEqualTo(2);
    }

    @Test
    void showsWhatWasUnderstoodAndSearchesTheRows() throws IOException {
        open(
                "Customers 2024\n\nid;name;city\n007;Zoë Müller;Köln\n\n008;Bob Ray;köln\n009;Ann Lee;N/A\n010;Al Wu;Bonn\n");

        assertThat(text("file-report"))
                .contains(
                        "semicolons",
                        "4 profiles",
                        "1 row skipped (above the table): line 1",
                        "2 rows skipped (empty): lines 2, 5");
        assertThat(cells("columns", "Filled")).containsExactly("100%", "100%", "75%");
        assertThat(cells("columns", "Distinct")).containsExactly("4", "4", "2");
        assertThat(read(() -> lookup("#facts-per-profile")
                        .queryAs(FigureView.class)
                        .figureProperty()
                        .get()))
                .isNotNull();

        clickOn("#row-search").write("koln mull");
        settle();
        assertThat(cells("rows", "id")).containsExactly("007");
        assertThat(text("row-count")).isEqualTo("1 of 4 rows");
    }

    @Test
    void aFirstRowTakenForAHeaderBecomesDataAgain() throws IOException {
        open("Ada,London\nBob,Paris\nCy,Rome\n");
        assertThat(dataset().size()).isEqualTo(2);

        clickOn("#has-header");
        settle();
        assertThat(cells("rows", "column 1")).containsExactly("Ada", "Bob", "Cy");
    }

    @Test
    void theLayoutFormReadsTheFileAnotherWay() throws IOException {
        open("name:city\nAda:London\nBob:Paris\n");
        clickOn("#layout");
        act(() -> {
            TextField separator = lookup("#separator").queryAs(TextField.class);
            separator.setText(":");
            separator.fireEvent(new javafx.event.ActionEvent());
        });
        assertThat(dataset().fields()).containsExactly("city", "name");
    }

    @Test
    void aFileRefusedForItsIdsOpensOnceTheRoleIsMended() throws IOException {
        open("id,name\n1,Ada\n1,Bob\n");
        assertThat(notices()).anyMatch(notice -> notice.contains("lines 2 and 3"));

        pick("Role of id: Id", "Ignored");
        assertThat(dataset().size()).isEqualTo(2);
        assertThat(notices()).isEmpty();
    }

    @Test
    void columnsAreLinedUpAndCanBePartedAndJoinedAgain() {
        open(Starter.CUSTOMERS);
        assertThat(dataset().aliases())
                .containsEntry("Given name", "first_name")
                .containsEntry("Surname", "last_name");

        pick("Label of first_name: Given name", "Nothing");
        assertThat(dataset().fields()).contains("first_name", "Given name");

        pick("Label of first_name: Nothing", "Surname");
        assertThat(dataset().aliases()).containsEntry("first_name", "Surname").doesNotContainKey("Surname");
    }

    @Test
    void aSplitByEntitySharesNothingAndCanBeUndone() {
        open(Starter.CUSTOMERS_WITH_TRUTH);
        act(() -> lookup("#split").queryAs(MenuButton.class).getItems().get(0).fire());
        assertThat(dataset().size()).isBetween(870, 890);
        assertThat(text("overlap")).isEqualTo("They share no profile and no entity.");
        clickOn("#undo-split");
        settle();
        assertThat(dataset().size()).isEqualTo(1_100);
    }

    @Test
    void warnsOfWhatTrainingAndTestShare() throws IOException {
        open("id,name,entity\n1,Ada Byron,e1\n2,Ada Biron,e1\n3,Bob Ray,e2\n");
        Path test = Files.writeString(
                folder.resolve("test.csv"), "id,name,entity\n7,ada byron,e5\n8,Cy Young,e6\n9,Cy Yung,e6\n");
        act(() -> workspace.loader().open(Slot.TEST, List.of(test)));

        assertThat(text("overlap")).contains("share 1 profile and 1 entity");
        assertThat(notices()).contains(text("overlap"));
    }

    @Test
    void aColumnThatGivesTheAnswerAwayIsIgnoredUntilTheUserInsists() throws IOException {
        open("id,group_no,name,entity\n1,71,Ada,e1\n2,71,Adda,e1\n3,72,Bob,e2\n4,72,Rob,e2\n5,73,Cy,e3\n6,73,Cyd,e3\n");
        assertThat(dataset().fields()).containsExactly("name");
        assertThat(notices()).anyMatch(notice -> notice.contains("\"group_no\" gives the answer away"));

        pick("Role of group_no: Ignored", "Fact");
        assertThat(dataset().fields()).containsExactly("group_no", "name");
    }
}
