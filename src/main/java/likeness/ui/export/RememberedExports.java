package likeness.ui.export;

import atlantafx.base.theme.Styles;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.format.sql.DatabaseSink;
import likeness.project.Export;
import likeness.ui.database.WriteTableDialog;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.state.OpenJob;
import org.kordamp.ikonli.feather.Feather;

/** The exports that the project remembers, each of which can be written again or forgotten. */
final class RememberedExports {
    private RememberedExports() {}

    static Node view(Shell shell) {
        OpenJob job = shell.workspace().job();
        VBox lines = Widgets.styled(new VBox(), "panel", "export-lines");
        job.exports()
                .subscribe(exports -> lines.getChildren()
                        .setAll(exports.stream()
                                .map(export -> line(export, shell))
                                .toList()));
        VBox section = new VBox(
                8,
                Widgets.label("Remembered in the project", "heading"),
                Widgets.note(
                        "Once the project is saved, a script can write these again with: likeness run PROJECT.likeness"),
                lines);
        section.setId("remembered-exports");
        return Widgets.shownWhen(job.exports().map(exports -> !exports.isEmpty()), section);
    }

    private static Node line(Export export, Shell shell) {
        OpenJob job = shell.workspace().job();
        Label place = Widgets.note(export.place().orElseThrow().describe());
        place.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(place, Priority.ALWAYS);
        Button again = Widgets.button("Save again", Feather.DOWNLOAD, () -> saveAgain(export, shell), Styles.SMALL);
        Button forget = Widgets.button(
                "Forget",
                Feather.X,
                () -> job.change(now -> now.withExports(now.exports().stream()
                        .filter(other -> !other.equals(export))
                        .toList())),
                Styles.SMALL);
        return Widgets.row(place, again, forget);
    }

    /** The project may be someone else's, so the user sees which file or table goes. */
    private static void saveAgain(Export export, Shell shell) {
        OpenJob job = shell.workspace().job();
        if (export.sink() instanceof DatabaseSink old) {
            new WriteTableDialog(
                            shell.workspace(), shell.dialogs(), old.table().text(), sink -> job.export(export.to(sink)))
                    .setAddress(old.table().address());
            return;
        }
        Path file = export.file().orElseThrow();
        if (!Files.exists(file)
                || shell.dialogs()
                        .ask("Replace " + file.getFileName() + "?", file + " exists.", "Replace")
                        .isPresent()) {
            job.export(export);
        }
    }
}
