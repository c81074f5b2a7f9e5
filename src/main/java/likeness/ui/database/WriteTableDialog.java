package likeness.ui.database;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.Origin;
import likeness.format.sql.DatabaseSink;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Asks for the database and the name of a table to write. */
public final class WriteTableDialog {
    private final LoginDialog dialog;
    private final TextField name;
    private final CheckBox replaces = new CheckBox("Replace a table of this name");

    /** Shows the dialog. The sink is handed on once the database has taken the password and the name is free. */
    public WriteTableDialog(
            Workspace workspace, Dialogs dialogs, String suggestedName, Consumer<DatabaseSink> onChosen) {
        dialog = new LoginDialog("Write a table to a database", workspace, dialogs);

        name = new TextField(suggestedName);
        name.setId("database-table");
        replaces.setId("database-replace");
        Button create = Widgets.button(
                "New…",
                Feather.FILE_PLUS,
                () -> dialogs.saveFile("Name a new SQLite database", "results.db", Dialogs.SQLITE)
                        .ifPresent(this::choose));
        create.setTooltip(Widgets.tooltip("Names a new SQLite file to write to."));
        create.setId("database-new-file");
        dialog.say("The table appears whole or not at all, and never replaces one that you have open.");
        dialog.offerBesideAddress(create);
        dialog.show(
                "Write",
                () -> write(workspace.data().origins(), onChosen),
                () -> dialogs.openFile("Choose an SQLite database", Dialogs.SQLITE, Dialogs.ANY)
                        .ifPresent(this::choose),
                LoginDialog.labelled("New table", name),
                replaces);
    }

    public void setAddress(DatabaseAddress address) {
        dialog.setAddress(address);
    }

    private void choose(Path file) {
        setAddress(DatabaseAddress.ofSqlite(file.toString()));
    }

    private void write(List<Origin> sources, Consumer<DatabaseSink> onChosen) {
        String table = name.getText().strip();
        boolean mayReplace = replaces.isSelected();
        dialog.attempt(
                login -> DatabaseSink.of(login, table, mayReplace)
                        .sparing(sources)
                        .checked(),
                sink -> {
                    dialog.close();
                    onChosen.accept(sink);
                });
    }
}
