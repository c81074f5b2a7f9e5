package likeness.ui.lookup;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.data.DataFile;
import likeness.format.file.DatabaseAddress;
import likeness.lookup.Found;
import likeness.lookup.Lookup;
import likeness.text.EnumNames;
import likeness.ui.database.OpenTableDialog;
import likeness.ui.database.WriteTableDialog;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Drops;
import likeness.ui.page.Page;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Which rows of another list are in the open data. */
public final class LookupPage implements Page {
    private static final Set<Found.Verdict> ALL = Set.of(Found.Verdict.values());

    private final Shell shell;
    private final LookupModel model;

    public LookupPage(Shell shell) {
        this.shell = shell;
        this.model = new LookupModel(shell.workspace());
    }

    @Override
    public String title() {
        return "Look up";
    }

    @Override
    public Node view() {
        Button open = Widgets.button("Open a list to look up…", Feather.SEARCH, this::chooseList, Styles.ACCENT);
        open.setId("choose-queries");
        open.disableProperty().bind(shell.workspace().data().shown().isNull());
        Button table = Widgets.button("From a database…", Feather.DATABASE, this::chooseTable);
        table.setId("choose-query-table");
        table.disableProperty().bind(open.disableProperty());
        Node empty = Widgets.emptyState(
                Feather.SEARCH,
                "Who on another list is in this data?",
                "The open data is the master. Open or drop a second list here, such as this week's guests, and each of its rows is"
                        + " looked up in the master. It may have fewer columns, under other names.",
                open,
                table);
        Node filled = results();
        BorderPane page = new BorderPane();
        model.lookup().map(lookup -> filled).orElse(empty).subscribe(page::setCenter);
        Drops.accept(page, files -> model.open(files.get(0)));
        return page;
    }

    @Override
    public void setShowing(boolean showing) {
        model.showing().set(showing);
    }

    @Override
    public void restore(Saved saved) {
        model.close();
    }

    private Node results() {
        FoundRows rows = new FoundRows();
        Label summary = Widgets.label("", "heading");
        summary.setId("lookup-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        summary.textProperty().bind(model.lookup().map(Lookup::summary));
        FlowPane columns = new FlowPane(6, 4);
        columns.setId("lookup-columns");
        ObjectProperty<Set<Found.Verdict>> filter = new SimpleObjectProperty<>(ALL);
        Runnable fill = () -> Optional.ofNullable(model.lookup().get()).ifPresent(lookup -> {
            rows.show(lookup, filter.get());
            columns.getChildren().setAll(pickers(lookup));
        });
        Node table = rows.view();
        filter.subscribe(shown -> fill.run());
        model.lookup().subscribe(lookup -> fill.run());

        Button another = Widgets.button("Another list…", Feather.FOLDER, this::chooseList, Styles.SMALL);
        Button export = Widgets.button(
                "Export these rows…", Feather.DOWNLOAD, () -> export(filter.get()), Styles.SMALL, Styles.ACCENT);
        export.setId("export-found");
        Button toTable = Widgets.iconButton(
                "Write these rows to a database…", Feather.DATABASE, () -> exportTable(filter.get()));
        toTable.setId("export-found-table");
        HBox top = Widgets.row(summary, Widgets.spacer(), filters(filter), another, export, toTable);
        return Widgets.styled(new VBox(top, columns, table), "page", "lookup");
    }

    private static Node filters(ObjectProperty<Set<Found.Verdict>> filter) {
        List<ToggleButton> buttons = new ArrayList<>(List.of(new ToggleButton("All")));
        buttons.get(0).setOnAction(event -> filter.set(ALL));
        for (Found.Verdict verdict : Found.Verdict.values()) {
            ToggleButton button = new ToggleButton(FoundRows.word(verdict));
            button.setId("show-" + EnumNames.of(verdict));
            button.setOnAction(event -> filter.set(Set.of(verdict)));
            buttons.add(button);
        }
        return Widgets.segments(buttons.toArray(ToggleButton[]::new));
    }

    /** For each column of the list, what it is compared with, and the way to change that. */
    private List<Node> pickers(Lookup lookup) {
        List<Node> pickers = new ArrayList<>(List.of(Widgets.label("Columns", "note")));
        List<String> columns = lookup.queries().table().columns();
        for (int column = 0; column < Math.min(columns.size(), FoundRows.MOST_COLUMNS); column++) {
            String name = columns.get(column);
            List<String> partners = lookup.partners().get(column);
            MenuButton picker = Widgets.styled(
                    new MenuButton(
                            name + (partners.isEmpty() ? ": not compared" : " → " + String.join(" + ", partners))),
                    Styles.SMALL);
            picker.setMnemonicParsing(false);
            picker.getItems().add(Widgets.menuItem("Not compared", () -> model.lineUp(name, Optional.empty())));
            for (String field : lookup.master().fieldsInColumnOrder()) {
                MenuItem item = Widgets.menuItem(field, () -> model.lineUp(name, Optional.of(field)));
                item.setMnemonicParsing(false);
                picker.getItems().add(item);
            }
            pickers.add(picker);
        }
        return pickers;
    }

    private void chooseList() {
        shell.dialogs()
                .openFile("Open the list to look up", Dialogs.TABLES, Dialogs.ANY)
                .ifPresent(file -> {
                    if (DatabaseAddress.isSqlite(file)) {
                        chooseTable().choose(file);
                    } else {
                        model.open(file);
                    }
                });
    }

    private OpenTableDialog chooseTable() {
        return new OpenTableDialog(shell.workspace(), shell.dialogs(), table -> model.open(DataFile.of(table)));
    }

    private void exportTable(Set<Found.Verdict> verdicts) {
        new WriteTableDialog(shell.workspace(), shell.dialogs(), "looked_up", sink -> model.export(sink, verdicts));
    }

    private void export(Set<Found.Verdict> verdicts) {
        String name = verdicts.equals(ALL)
                ? "looked-up"
                : FoundRows.word(verdicts.iterator().next())
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '-');
        shell.dialogs()
                .saveFile(
                        "Export the rows on show",
                        name + ".csv",
                        new ExtensionFilter("CSV table", "*.csv"),
                        new ExtensionFilter("Excel workbook", "*.xlsx"),
                        new ExtensionFilter("Parquet file", "*.parquet"))
                .ifPresent(file -> model.export(file, verdicts));
    }
}
