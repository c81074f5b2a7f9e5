package likeness.ui.database;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanExpression;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Widgets;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.InputException;

/** A dialog that stays open until a database has accepted what was typed, and says why if it has not. */
final class TryingDialog {
    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final Label status = Widgets.note("");
    private final Dialogs dialogs;
    private final Lane trying;

    TryingDialog(String title, Workspace workspace, Dialogs dialogs) {
        this.dialogs = dialogs;
        this.trying = workspace.jobs().lane();
        dialog.setTitle(title);
        dialog.setOnHidden(event -> trying.abandon());
        status.setId("database-status");
        // Room for a failure, since a dialog does not grow once it shows.
        status.setMinHeight(72);
        status.setAlignment(Pos.TOP_LEFT);
    }

    void show(String verb, VBox form, BooleanExpression isIncomplete, Runnable onConfirm) {
        form.getChildren().add(status);
        form.setPrefWidth(660);
        ButtonType confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().setContent(form);
        dialog.getDialogPane().getButtonTypes().addAll(confirm, ButtonType.CANCEL);
        Node button = dialog.getDialogPane().lookupButton(confirm);
        button.setId("database-confirm");
        button.disableProperty().bind(trying.busy().or(isIncomplete));
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            onConfirm.run();
        });
        dialogs.adopt(dialog);
        dialog.show();
    }

    /** Runs the attempt in the background. */
    <T> void attempt(Supplier<T> attempt, Consumer<T> onSuccess) {
        say("Connecting…");
        trying.<Runnable>run(
                "Connecting",
                work -> {
                    try {
                        T result = attempt.get();
                        return () -> onSuccess.accept(result);
                    } catch (InputException e) {
                        return () -> {
                            say(String.valueOf(e.getMessage()));
                            status.setStyle("-fx-text-fill: -color-danger-fg");
                        };
                    }
                },
                Runnable::run);
    }

    void say(String text) {
        status.setText(text);
        status.setTooltip(Widgets.tooltip(text));
        status.setStyle("");
    }

    void close() {
        dialog.close();
    }
}
