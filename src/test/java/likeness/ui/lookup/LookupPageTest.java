package likeness.ui.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuButton;
import likeness.cli.Cli;
import likeness.lookup.Guests;
import likeness.ui.WindowTest;
import org.junit.jupiter.api.Test;

class LookupPageTest extends WindowTest {
    @Test
    void aListIsLookedUpFilteredCorrectedAndExportedAsTheCommandWould() throws IOException {
        Guests guests = Guests.writeTo(folder, 600, 1);
        act(() -> workbench.session().open(List.of(guests.crm())));
        showPage("Look up");
        dialogs.willChoose(guests.guests());
        press("#choose-queries");

        assertThat(read(() -> lookup("#lookup-summary").queryLabeled().getText()))
                .contains("of 30 rows");
        assertThat(rows("#found-rows")).isEqualTo(30);
        assertThat(rows("#nearest-rows")).isGreaterThan(1);

        Path saved = folder.resolve("window.csv");
        dialogs.willChoose(saved);
        press("#export-found");
        Path command = folder.resolve("command.csv");
        PrintWriter unread = new PrintWriter(new StringWriter());
        Cli.run(
                unread,
                unread,
                "lookup",
                guests.guests().toString(),
                "--in",
                guests.crm().toString(),
                "--for-excel",
                "--out",
                command.toString());
        assertThat(saved).hasSameBinaryContentAs(command);

        press("#show-none");
        assertThat(rows("#found-rows"))
                .isEqualTo(Guests.rowsOf(saved).stream()
                        .filter(row -> row.contains("none"))
                        .count());

        act(() -> lookup("Town → city")
                .queryAs(MenuButton.class)
                .getItems()
                .get(0)
                .fire());
        assertThat(lookup("Town: not compared").tryQuery()).isPresent();
        assertThat(workspace.notices().open()).isEmpty();
    }

    private void press(String query) {
        clickOn(query);
        settle();
    }

    private long rows(String table) {
        return read(() -> lookup(table).queryTableView().getItems().size());
    }
}
