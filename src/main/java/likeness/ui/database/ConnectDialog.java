package likeness.ui.database;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import likeness.format.file.DatabaseAddress;
import likeness.format.file.DatabaseTable;
import likeness.format.sql.DatabaseSource;
import likeness.format.sql.Login;
import likeness.project.DatabaseAccess;
import likeness.project.Project;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;

/** Shows in full which databases a project would connect to and what it would run there, before it does either. */
public final class ConnectDialog {
    private ConnectDialog() {}

    /** Hands on the project with its sources logged in: at once if it has nothing to allow, and never if the user cancels. */
    public static void allow(Project project, Workspace workspace, Dialogs dialogs, Consumer<Project> onAllowed) {
        DatabaseAccess access = new DatabaseAccess(project);
        if (access.toAllow().isEmpty()) {
            onAllowed.accept(access.allowed(Login::to));
            return;
        }
        TextArea wishes = new TextArea(
                access.toAllow().stream().map(DatabaseTable::inFull).collect(Collectors.joining("\n\n")));
        wishes.setId("database-wishes");
        wishes.setEditable(false);
        wishes.setFocusTraversable(false);
        wishes.setWrapText(true);
        wishes.setPrefRowCount(6);
        VBox form = new VBox(
                12,
                LoginDialog.labelled("This project reads", wishes),
                Widgets.note("Connect only if you know each address, since your password goes to it."));
        Map<DatabaseAddress, PasswordField> passwords = new HashMap<>();
        for (DatabaseTable table : access.toAllow()) {
            if (table.address().sqliteFile().isEmpty() && !passwords.containsKey(table.address())) {
                PasswordField password = new PasswordField();
                password.setId("database-password");
                password.setPromptText(LoginDialog.passwordPrompt());
                passwords.put(table.address(), password);
                form.getChildren().add(LoginDialog.labelled("Password for " + table.address(), password));
            }
        }
        TryingDialog dialog = new TryingDialog("Let the project connect?", workspace, dialogs);
        dialog.show("Connect", form, new SimpleBooleanProperty(false), () -> {
            Map<DatabaseAddress, String> typed = new HashMap<>();
            passwords.forEach((address, field) -> typed.put(address, field.getText()));
            Function<DatabaseAddress, Login> logins = address -> Login.to(address)
                    .withPassword(typed.getOrDefault(address, ""))
                    .orPasswordIn(System.getenv());
            dialog.attempt(
                    () -> {
                        access.toAllow()
                                .forEach(table -> new DatabaseSource(table, logins.apply(table.address())).checked());
                        return access.allowed(logins);
                    },
                    allowed -> {
                        dialog.close();
                        onAllowed.accept(allowed);
                    });
        });
    }
}
