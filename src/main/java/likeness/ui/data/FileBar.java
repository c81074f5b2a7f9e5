package likeness.ui.data;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import likeness.format.table.Layout;
import likeness.format.table.Report;
import likeness.text.Wording;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Chooses the file to show, says how it was read, and corrects its layout. */
final class FileBar {
    private final Workspace workspace;
    private final DataModel model;

    FileBar(Workspace workspace, DataModel model) {
        this.workspace = workspace;
        this.model = model;
    }

    Node view() {
        Label report = Widgets.note("");
        report.setId("file-report");
        report.textProperty().bind(model.file().map(FileBar::describe));
        HBox.setHgrow(report, Priority.ALWAYS);
        report.setMaxWidth(Double.MAX_VALUE);
        report.setPrefWidth(100);

        CheckBox header = new CheckBox("First row names the columns");
        header.setId("has-header");
        header.setMinWidth(Region.USE_PREF_SIZE);
        Runnable showHeader = () -> header.setSelected(model.file()
                .map(file -> !file.reading().report().lacksHeader())
                .orElse(true)
                .getValue());
        model.file().subscribe(file -> showHeader.run());
        header.setOnAction(event -> {
            Layout.Header asked = header.isSelected() ? Layout.Header.PRESENT : Layout.Header.MISSING;
            // The box follows the file, so it stays as it is if the file cannot be read that way.
            showHeader.run();
            model.correct(request -> request.withLayout(request.layout().withHeader(asked)));
        });
        Widgets.shownWhen(
                model.file().map(file -> file.reading().report().hasLayout()).orElse(false), header);

        Button giveUp = Widgets.button("Do not open", Feather.X, workspace.loader()::forgetRefused, Styles.SMALL);
        Widgets.shownWhen(workspace.loader().refused().isNotNull(), giveUp);
        return Widgets.styled(
                Widgets.row(
                        chooser(),
                        new KindBar(model).view(),
                        report,
                        header,
                        new LayoutForm(workspace.notices(), model).button(),
                        giveUp),
                "panel",
                "file-bar");
    }

    /** A button for each of a few files, and a list for more. */
    private Node chooser() {
        HBox holder = Widgets.row();
        holder.setMinWidth(Region.USE_PREF_SIZE);
        model.file().subscribe(shown -> {
            List<ShownFile> files = model.files().get();
            boolean hadFocus = holder.isFocusWithin();
            if (shown == null || files.size() == 1) {
                holder.getChildren()
                        .setAll(Widgets.label(shown == null ? "" : shown.table().name(), "heading", "file-name"));
            } else if (files.size() <= 3) {
                ToggleButton[] buttons = files.stream().map(this::button).toArray(ToggleButton[]::new);
                holder.getChildren().setAll(Widgets.segments(buttons));
                buttons[shown.index()].setSelected(true);
                if (hadFocus) {
                    holder.applyCss();
                    buttons[shown.index()].requestFocus();
                }
            } else {
                holder.getChildren()
                        .setAll(Pickers.of(
                                "File", files, shown, file -> file.table().name(), model::show));
            }
        });
        return holder;
    }

    private ToggleButton button(ShownFile file) {
        ToggleButton button = Widgets.styled(new ToggleButton(file.table().name()), "file-name");
        button.setMnemonicParsing(false);
        button.setOnAction(event -> model.show(file));
        return button;
    }

    private static String describe(ShownFile file) {
        Report report = file.reading().report();
        String sheet = report.sheets().size() > 1
                ? ", sheet " + Wording.quote(report.layout().sheet())
                : "";
        return report.form() + sheet + ". "
                + Wording.count(file.reading().file().table().size(), "profile") + ", "
                + Wording.count(file.columns(), "column") + "."
                + report.skipped().stream()
                        .map(skipped -> " " + skipped.describe() + ".")
                        .collect(Collectors.joining());
    }
}
