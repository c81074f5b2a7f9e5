package likeness.ui.database;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import likeness.format.file.DatabaseAddress;
import likeness.format.sql.DatabaseSource;
import likeness.text.Wording;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Asks for a database, and for a table of it or a query. */
public final class OpenTableDialog {
    private final LoginDialog dialog;
    private final ComboBox<String> table = new ComboBox<>();
    private final TextArea query = new TextArea();

    /** Shows the dialog. The source is handed on once the database has taken the password and knows the table. */
    public OpenTableDialog(Workspace workspace, Dialogs dialogs, Consumer<DatabaseSource> onChosen) {
        dialog = new LoginDialog("Open a table of a database", workspace, dialogs);

        table.setId("database-table");
        table.setEditable(true);
        table.disableProperty().bind(query.textProperty().map(text -> !text.isBlank()));
        query.setId("database-query");
        query.setPromptText("SELECT id, name, town FROM customers WHERE active");
        query.setPrefRowCount(3);
        query.setWrapText(true);
        Button list = Widgets.button("List the tables", Feather.LIST, this::listTables);
        list.setId("database-list");
        dialog.say("Likeness only reads from the database.");
        dialog.show(
                "Open",
                () -> open(onChosen),
                () -> dialogs.openFile("Open an SQLite database", Dialogs.SQLITE, Dialogs.ANY)
                        .ifPresent(this::choose),
                LoginDialog.labelled("Table", table, list),
                LoginDialog.labelled("Or a query", query));
    }

    /** Fills in an SQLite file and its tables. */
    public void choose(Path file) {
        dialog.setAddress(
                DatabaseAddress.ofSqlite(file.toAbsolutePath().normalize().toString()));
        listTables();
    }

    private void listTables() {
        dialog.attempt(DatabaseSource::tablesOf, names -> {
            table.getItems().setAll(names);
            table.getSelectionModel().selectFirst();
            dialog.say("The database has " + Wording.count(names.size(), "table") + ".");
        });
    }

    private void open(Consumer<DatabaseSource> onChosen) {
        String name = table.getEditor().getText().strip();
        String select = query.getText().strip();
        if (name.isEmpty() && select.isEmpty()) {
            listTables();
            return;
        }
        dialog.attempt(
                login -> (select.isEmpty()
                                ? DatabaseSource.ofTable(login, name)
                                : DatabaseSource.ofQuery(login, select))
                        .checked(),
                source -> {
                    dialog.close();
                    onChosen.accept(source);
                });
    }
}
