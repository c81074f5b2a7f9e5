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
import likeness.project.Export;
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
        Path file = export.file().orElseThrow();
        Label place = Widgets.note(file.toString());
        place.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(place, Priority.ALWAYS);
        // The project may be someone else's, so the user sees which file goes.
        Button again = Widgets.button(
                "Save again",
                Feather.DOWNLOAD,
                () -> {
                    if (!Files.exists(file)
                            || shell.dialogs()
                                    .ask("Replace " + file.getFileName() + "?", file + " exists.", "Replace")
                                    .isPresent()) {
                        job.export(export);
                    }
                },
                Styles.SMALL);
        Button forget = Widgets.button(
                "Forget",
                Feather.X,
                () -> job.change(now -> now.withExports(now.exports().stream()
                        .filter(other -> !other.equals(export))
                        .toList())),
                Styles.SMALL);
        return Widgets.row(place, again, forget);
    }
}
