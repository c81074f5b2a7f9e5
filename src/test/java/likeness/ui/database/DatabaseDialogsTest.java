package likeness.ui.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import likeness.api.Database;
import likeness.api.Linker;
import likeness.api.Matches;
import likeness.api.Rows;
import likeness.history.MonthlyList;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.Test;

class DatabaseDialogsTest extends WindowTest {
    @Test
    void anSqliteFileOffersItsTablesAndTakesTheClusters() throws IOException {
        Path file = folder.resolve("crm.db");
        Database database = Database.at("jdbc:sqlite:" + file);
        matchFile().writeMerged(database.newTable("crm"));
        act(() -> workbench.session().open(List.of(file)));
        press("#database-confirm");
        assertThat(read(() -> workspace.data().shown().get().name())).isEqualTo("crm");

        act(workspace.runs()::learnFromData);
        showPage("Export");
        press("#save-clusters");
        press("#as-database");
        DialogPane pane = lookup(".dialog-pane").query();
        act(() -> ((ButtonBase) pane.lookupButton(pane.getButtonTypes().get(0))).fire());
        type("#database-table", "crm");
        press("#database-replace");
        press("#database-confirm");
        assertThat(status()).contains("this job reads");
        type("#database-table", "clusters");
        press("#database-confirm");

        assertThat(database.tables()).containsExactly("clusters", "crm");
        assertThat(read(() -> workspace.job().get().exports())).hasSize(1);
    }

    @Test
    void aProjectConnectsOnlyOnceItIsAllowedAndHasThePassword() throws IOException {
        Database database =
                Database.at("jdbc:h2:" + folder.resolve("crm") + ";USER=me").withPassword("Open5esame");
        matchFile().writeMerged(database.newTable("crm"));
        Path project = folder.resolve("crm.likeness");
        new Linker().match(database.query("SELECT * FROM \"crm\"")).saveProject(project);

        act(() -> workbench.session().open(List.of(project)));
        assertThat(lookup("#database-wishes").queryTextInputControl().getText())
                .isEqualTo(database + "\nQuery: SELECT * FROM \"crm\"");
        assertThat(read(() -> workspace.data().logins())).isEmpty();
        type("#database-password", "wrong");
        press("#database-confirm");
        assertThat(status()).contains("password or the user's name is wrong");
        type("#database-password", "Open5esame");
        press("#database-confirm");

        assertThat(read(() -> workspace.data().logins())).hasSize(1);
        assertThat(read(() -> List.copyOf(workspace.notices().open())))
                .noneMatch(notice -> notice.text().contains("Changed since"));
        act(workbench.session().saving()::save);
        assertThat(project).content().contains("#query=").doesNotContain("Open5esame");
    }

    private Matches matchFile() throws IOException {
        return new Linker().match(Rows.inFile(new MonthlyList(120, 5).write(folder.resolve("crm.csv"), true)));
    }

    private void press(String button) {
        act(() -> lookup(button).queryAs(ButtonBase.class).fire());
    }

    private void type(String field, String text) {
        act(() -> lookup(field).queryTextInputControl().setText(text));
    }

    private String status() {
        return read(() -> lookup("#database-status").queryAs(Label.class).getText());
    }
}
