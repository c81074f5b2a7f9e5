package likeness.ui.clusters;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.format.export.Survivor;
import likeness.project.Export;
import likeness.text.EnumNames;
import likeness.ui.page.Widgets;
import org.jspecify.annotations.Nullable;

/** Asks what to export, which value survives in a merged row, and in which format. */
final class ExportDialog extends Dialog<ExportDialog.@Nullable Choice> {
    private record Caption(String title, String help) {}

    record Choice(Export.Content content, Survivor survivor, boolean asWorkbook, boolean forExcel) {}

    ExportDialog(List<String> sources, Choice start) {
        setTitle("Export the result");
        Map<String, Survivor> survivors = new LinkedHashMap<>();
        survivors.put("the commonest value", Survivor.COMMONEST);
        survivors.put("the longest value", Survivor.LONGEST);
        if (sources.size() > 1) {
            sources.forEach(source -> survivors.put("the value from " + source, Survivor.preferring(source)));
        }
        ComboBox<String> survivor = new ComboBox<>(FXCollections.observableArrayList(survivors.keySet()));
        survivor.setId("survivor");
        survivor.setAccessibleText("The value that survives");
        survivor.setPrefWidth(240);
        survivor.getSelectionModel()
                .select(Math.max(0, List.copyOf(survivors.values()).indexOf(start.survivor())));

        VBox form = new VBox(14);
        ToggleGroup contents = new ToggleGroup();
        for (Export.Content content : List.of(Export.Content.CLUSTERS, Export.Content.MERGED, Export.Content.PAIRS)) {
            RadioButton button = new RadioButton(caption(content).title());
            button.setId("export-" + EnumNames.of(content));
            button.setToggleGroup(contents);
            button.setUserData(content);
            button.setSelected(content == start.content());
            VBox details = new VBox(6, Widgets.note(caption(content).help()));
            details.setPadding(new Insets(0, 0, 0, 24));
            if (content == Export.Content.MERGED) {
                Label keep = Widgets.label("Where rows disagree, keep");
                keep.setMinWidth(Region.USE_PREF_SIZE);
                details.getChildren().add(Widgets.row(keep, survivor));
                survivor.disableProperty().bind(button.selectedProperty().not());
            }
            form.getChildren().add(new VBox(2, button, details));
        }
        ToggleButton workbook = new ToggleButton("Excel (xlsx)");
        workbook.setId("as-workbook");
        form.getChildren()
                .add(Widgets.row(Widgets.label("Format"), Widgets.segments(new ToggleButton("CSV"), workbook)));
        workbook.setSelected(start.asWorkbook());
        CheckBox forExcel = new CheckBox("The CSV will be opened in Excel. Untick for a script or a database.");
        forExcel.setId("for-excel");
        forExcel.setSelected(start.forExcel());
        forExcel.disableProperty().bind(workbook.selectedProperty());
        form.getChildren().add(forExcel);
        form.setPrefWidth(480);
        getDialogPane().setContent(form);

        ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(save, ButtonType.CANCEL);
        // A radio button would otherwise swallow the Enter key.
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget() instanceof Toggle) {
                event.consume();
                ((Button) getDialogPane().lookupButton(save)).fire();
            }
        });
        setResultConverter(button -> save.equals(button)
                ? new Choice(
                        (Export.Content) contents.getSelectedToggle().getUserData(),
                        Objects.requireNonNull(survivors.get(survivor.getValue())),
                        workbook.isSelected(),
                        forExcel.isSelected())
                : null);
    }

    private static Caption caption(Export.Content content) {
        return switch (content) {
            case CLUSTERS -> new Caption("Clusters", "Every row as it was read, with its cluster id and a confidence.");
            case MERGED ->
                new Caption("Merged rows", "The clean list: one row for each cluster, with one value in each column.");
            default -> new Caption("Scored pairs", "Every pair that was compared, the highest score first.");
        };
    }
}
