package likeness.ui.database;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.format.file.DatabaseAddress;
import likeness.format.sql.Login;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** A dialog that starts with a database's address and password. */
final class LoginDialog {
    private final HBox besideAddress = Widgets.row();
    private final TryingDialog dialog;
    private final List<Login> known;
    private final TextField address = new TextField();
    private final PasswordField password = new PasswordField();

    LoginDialog(String title, Workspace workspace, Dialogs dialogs) {
        dialog = new TryingDialog(title, workspace, dialogs);
        address.setId("database-address");
        address.setPromptText("jdbc:postgresql://host/database?user=name");
        password.setId("database-password");
        known = workspace.data().logins();
        known.stream()
                .findFirst()
                .ifPresent(login -> address.setText(login.address().url()));
        password.promptTextProperty()
                .bind(address.textProperty().map(text -> knownAt(text).isPresent() ? "As before" : passwordPrompt()));
        password.disableProperty().bind(address.textProperty().map(text -> text.startsWith("jdbc:sqlite:")));
    }

    static String passwordPrompt() {
        return System.getenv(Login.PASSWORD_VARIABLE) == null
                ? "Never saved"
                : "Never saved. If empty, " + Login.PASSWORD_VARIABLE + " is sent.";
    }

    static VBox labelled(String title, Control field, Node... beside) {
        Label label = Widgets.label(title);
        label.setLabelFor(field);
        HBox row = Widgets.row(field);
        row.getChildren().addAll(beside);
        HBox.setHgrow(field, Priority.ALWAYS);
        field.setMaxWidth(Double.MAX_VALUE);
        return new VBox(4, label, row);
    }

    void setAddress(DatabaseAddress known) {
        address.setText(known.url());
    }

    /** Adds another way to fill in the address. Call it before {@link #show}. */
    void offerBesideAddress(Button button) {
        besideAddress.getChildren().add(button);
    }

    /** @param choose asks for an SQLite file */
    void show(String verb, Runnable onConfirm, Runnable choose, Node... more) {
        Button file = Widgets.button("SQLite file…", Feather.FOLDER, choose);
        file.setId("database-file");
        besideAddress.getChildren().add(0, file);
        VBox form = new VBox(12, labelled("Address", address, besideAddress), labelled("Password", password));
        form.getChildren().addAll(more);
        dialog.show(verb, form, address.textProperty().isEmpty(), onConfirm);
        address.requestFocus();
    }

    /** Runs the attempt in the background, and shows in the dialog why it failed if it does. */
    <T> void attempt(Function<Login, T> attempt, Consumer<T> onSuccess) {
        String typedAddress = address.getText();
        String typedPassword = password.getText();
        dialog.attempt(
                () -> attempt.apply(knownAt(typedAddress)
                        .orElseGet(() -> Login.to(typedAddress).absolute())
                        .withPassword(typedPassword)
                        .orPasswordIn(System.getenv())),
                onSuccess);
    }

    /** A password that the user has given is only used again for the very same address. */
    private Optional<Login> knownAt(String typedAddress) {
        return known.stream()
                .filter(login -> login.address().url().equals(typedAddress))
                .findFirst();
    }

    void say(String text) {
        dialog.say(text);
    }

    void close() {
        dialog.close();
    }
}
