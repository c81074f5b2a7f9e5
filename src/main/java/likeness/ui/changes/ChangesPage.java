package likeness.ui.changes;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.table.FileSink;
import likeness.project.Export;
import likeness.ui.database.TableFormat;
import likeness.ui.page.ExportItem;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Takes next month's data, and lists what was added, removed, merged, split and moved. */
public final class ChangesPage implements Page {
    private final Shell shell;
    private final ChangesModel model;

    public ChangesPage(Shell shell) {
        this.shell = shell;
        this.model = new ChangesModel(shell.workspace());
    }

    @Override
    public String title() {
        return "Changes";
    }

    @Override
    public Node view() {
        Button toTable = Widgets.iconButton(
                "Write the changes to a database…",
                Feather.DATABASE,
                () -> TableFormat.DATABASE.chooseSink(
                        shell,
                        "",
                        "changes",
                        false,
                        sink -> shell.workspace().job().export(Export.of(Export.Content.CHANGES, sink))));
        Button save = Widgets.button("Save the changes…", Feather.DOWNLOAD, this::export, Styles.SMALL);
        save.setId("export-changes");
        ObservableValue<Boolean> hasNews = model.found()
                .map(found -> found.changes().isPresent() || !found.lapsed().isEmpty())
                .orElse(false);
        Node empty = Widgets.emptyState(
                Feather.CALENDAR,
                "No changes yet",
                "Once a file is replaced and the duplicates are found, this page lists the rows that were added, removed, merged, split or moved.");
        StackPane body = new StackPane(
                Widgets.shownWhen(hasNews, new ChangeList(model).view(Widgets.row(save, toTable))),
                Widgets.shownWhen(hasNews.map(news -> !news), empty));
        VBox.setVgrow(body, Priority.ALWAYS);
        return Widgets.styled(new VBox(new FilesCard(shell).view(), body), "page");
    }

    @Override
    public void setShowing(boolean showing) {
        model.setShowing(showing);
    }

    @Override
    public List<MenuItem> exports() {
        return List.of(new ExportItem(
                "Changes…",
                "The rows that were added, removed, merged, split or moved since the data was last replaced, with their old and new cluster ids.",
                shell.workspace().results().cut().map(cut -> !cut.history().isEmpty()),
                this::export));
    }

    private void export() {
        shell.dialogs()
                .saveFile(
                        "Export the changes",
                        "changes.csv",
                        new ExtensionFilter("CSV table", "*.csv"),
                        new ExtensionFilter("Excel workbook", "*.xlsx"),
                        new ExtensionFilter("Parquet file", "*.parquet"))
                .ifPresent(file ->
                        shell.workspace().job().export(Export.of(Export.Content.CHANGES, new FileSink(file, true))));
    }
}
