package likeness.ui.changes;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import likeness.engine.Slot;
import likeness.format.file.Origin;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The ways to bring in next month's data. */
final class FilesCard {
    private final Shell shell;
    private final Workspace workspace;

    FilesCard(Shell shell) {
        this.shell = shell;
        this.workspace = shell.workspace();
    }

    Node view() {
        FlowPane buttons = new FlowPane(8, 8);
        workspace.data().shown().subscribe(set -> {
            buttons.getChildren().clear();
            if (set != null) {
                set.request().files().forEach(file -> buttons.getChildren().add(replaceButton(file.origin())));
                buttons.getChildren()
                        .addAll(
                                button("add-file", "Add a file…", Feather.FILE_PLUS, this::add),
                                button(
                                        "earlier-export",
                                        "Take ids from an earlier export…",
                                        Feather.HASH,
                                        this::continueFromExport));
            }
        });
        buttons.disableProperty().bind(workspace.loader().busy());
        return Widgets.styled(
                new VBox(
                        8,
                        Widgets.label("Next month", "heading"),
                        Widgets.note(
                                "Put newer data in the place of a file. Cluster ids, answers, rules and corrections carry over."),
                        buttons),
                "panel");
    }

    private Button replaceButton(Origin old) {
        Button button = button(
                "replace-" + old.name().replaceAll("\\W", "-"),
                old.database().isPresent() ? "Read " + old.name() + " again" : "Replace " + old.name() + "…",
                Feather.REFRESH_CW,
                () -> replace(old));
        button.setMnemonicParsing(false);
        return button;
    }

    private static Button button(String id, String text, Feather icon, Runnable action) {
        Button button = Widgets.button(text, icon, action, Styles.SMALL);
        button.setId(id);
        return button;
    }

    private void replace(Origin old) {
        if (old.database().isPresent()) {
            workspace.job().replaceFile(old, old);
            return;
        }
        shell.dialogs()
                .openFile("Choose the newer edition of " + old.name(), Dialogs.TABLES, Dialogs.ANY)
                .map(file -> Origin.of(file.toAbsolutePath().normalize()))
                .ifPresent(newer -> workspace.job().replaceFile(old, newer));
    }

    private void add() {
        Slot slot = workspace.data().shownSlot();
        List<Path> files = shell.dialogs().openFiles("Add files to link", Dialogs.TABLES, Dialogs.ANY);
        if (!files.isEmpty()) {
            workspace.job().beforeNewData(() -> workspace.loader().addFiles(slot, files));
        }
    }

    private void continueFromExport() {
        shell.dialogs()
                .openFile("Choose the earlier export of clusters", Dialogs.TABLES, Dialogs.ANY)
                .filter(file -> workspace.job().get().ids().isEmpty()
                        || shell.dialogs()
                                .ask(
                                        "Take the ids of " + file.getFileName() + "?",
                                        "They replace the cluster ids that this project has given so far.",
                                        "Take them")
                                .isPresent())
                .ifPresent(workspace.job()::continueFrom);
    }
}
