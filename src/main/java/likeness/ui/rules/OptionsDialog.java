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
import javafx.scene.control.DialogEvent;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import likeness.learn.Setting;
import likeness.learn.TableTraining;
import likeness.learn.rules.Treatment;
import likeness.text.EnumNames;
import likeness.ui.page.Formats;
import likeness.ui.page.SettingField;
import likeness.ui.page.Shell;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The learner's settings, and how it reads each column. Changes hold at once, for the next run. */
final class OptionsDialog extends Dialog<ButtonType> {
    private static final String AUTO = "Auto";

    private final RulesModel model;

    OptionsDialog(Shell shell, RulesModel model) {
        this.model = model;
        setTitle("Settings and columns");
        VBox form = Widgets.styled(new VBox(Widgets.label("Settings", "heading")), "form");
        for (Setting setting : Setting.values()) {
            if (TableTraining.heeds(setting)) {
                SettingField field = new SettingField(
                        setting,
                        shell.workspace(),
                        value -> model.choose(study -> study.withChoices(
                                study.treatments(), study.settings().with(setting, value))));
                Subscription showing = model.study()
                        .subscribe(study -> field.show(study.settings().text(setting)));
                addEventHandler(DialogEvent.DIALOG_HIDDEN, event -> showing.unsubscribe());
                form.getChildren().add(field.titled());
            }
        }
        VBox columns = Widgets.styled(
                new VBox(
                        Widgets.label("Columns", "heading"),
                        Widgets.note("Auto bins a column of more than 8 different numbers, and ignores ids."),
                        columns()),
                "form");
        columns.setPrefWidth(320);
        getDialogPane().setContent(new HBox(20, Widgets.styled(form, "sidebar", "bare"), columns));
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
