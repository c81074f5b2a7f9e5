package likeness.ui.export;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.table.FileSink;
import likeness.project.Export;
import likeness.ui.page.ExportItem;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.pair.NoResult;
import org.kordamp.ikonli.feather.Feather;

/** The last step of the job: every {@link ExportItem} of the pages, with what it holds. */
public final class ExportPage implements Page {
    private final Shell shell;
    private final List<MenuItem> offered;

    /** The list is that of File > Export, which is filled once all pages are made. */
    public ExportPage(Shell shell, List<MenuItem> offered) {
        this.shell = shell;
        this.offered = offered;
    }

    @Override
    public String title() {
        return "Export";
    }

    @Override
    public Node view() {
        VBox lines = Widgets.styled(new VBox(), "panel", "export-lines");
        for (MenuItem item : offered) {
            if (item instanceof ExportItem export) {
                lines.getChildren().add(line(export));
            }
        }
        Label promise = Widgets.note(
                "Each file follows the threshold and your answers as they stand. Your own files are never changed.");
        ScrollPane scroll =
                new ScrollPane(Widgets.styled(new VBox(promise, lines, RememberedExports.view(shell)), "page"));
        scroll.setFitToWidth(true);
        return NoResult.or(scroll, shell.workspace(), Feather.DOWNLOAD, "Nothing to export yet");
    }

    @Override
    public List<MenuItem> exports() {
        return List.of(new ExportItem(
                "Report…",
                "One web page for someone who will not open Likeness: the files, settings, counts, charts, changes, answers and spot check, with a few clusters as examples.",
                shell.workspace().results().cut().isNotNull(),
                () -> shell.dialogs()
                        .saveFileOfType("Save the report", "report.html", new ExtensionFilter("Web page", "*.html"))
                        .ifPresent(file ->
                                shell.workspace().job().export(Export.of(Export.Content.REPORT, new FileSink(file))))));
    }

    private static Node line(ExportItem item) {
        String name = item.getText().replace("…", "");
        Button save = Widgets.button("Save…", Feather.DOWNLOAD, item::fire, Styles.SMALL);
        save.setId("save-" + name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-"));
        save.setAccessibleText("Save: " + name);
        save.disableProperty().bind(item.disableProperty());
        VBox words = new VBox(2, Widgets.label(name, "heading"), Widgets.note(item.help()));
        HBox.setHgrow(words, Priority.ALWAYS);
        return Widgets.row(words, save);
    }
}
