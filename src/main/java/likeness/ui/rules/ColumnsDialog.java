package likeness.ui.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import likeness.learn.rules.Treatment;
import likeness.text.EnumNames;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** How the learner reads each column. Changes hold at once, for the next run. */
final class ColumnsDialog extends Dialog<ButtonType> {
    private static final String AUTO = "Auto";

    private final RulesModel model;

    ColumnsDialog(Shell shell, RulesModel model) {
        this.model = model;
        setTitle("Columns");
        VBox columns = Widgets.styled(
                new VBox(
                        Widgets.note("Auto bins a column of more than 8 different numbers, and ignores ids."),
                        columns()),
                "form");
        columns.setPrefSize(360, 400);
        getDialogPane().setContent(columns);
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        shell.dialogs().adopt(this);
    }

    private Node columns() {
        TableView<String> table = Tables.fitted("How each column is read", "The table is not open.");
        table.setId("rule-columns");
        Optional.ofNullable(model.open().get())
                .ifPresent(open -> table.getItems().setAll(open.tables().get(0).columns()));
        table.getItems().remove(model.study().get().classColumn());
        table.getColumns()
                .addAll(List.of(
                        Tables.<String>text("Column", 150, Formats::oneLine),
                        Tables.controls("Read as", 140, this::chooser)));
        VBox.setVgrow(table, Priority.ALWAYS);
        return table;
    }

    private Node chooser(String column) {
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(AUTO));
        Arrays.stream(Treatment.values()).forEach(each -> box.getItems().add(Formats.name(EnumNames.of(each))));
        Treatment chosen = model.study().get().treatments().get(column);
        box.getSelectionModel().select(chosen == null ? 0 : chosen.ordinal() + 1);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setAccessibleText("How to read " + column);
        box.setOnAction(event -> model.choose(study -> {
            Map<String, Treatment> treatments = new HashMap<>(study.treatments());
            int index = box.getSelectionModel().getSelectedIndex();
            treatments.compute(column, (name, before) -> index == 0 ? null : Treatment.values()[index - 1]);
            return study.withChoices(treatments, study.settings());
        }));
        return box;
    }
}
