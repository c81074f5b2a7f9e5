package likeness.ui.clusters;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.engine.Cut;
import likeness.format.export.Survivorship;
import likeness.project.Export;
import likeness.text.EnumNames;
import likeness.ui.database.FormatChoice;
import likeness.ui.database.TableFormat;
import likeness.ui.page.Widgets;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Asks what to export and in which format and, for merged rows, which value survives in each column. */
final class ExportDialog extends Dialog<ExportDialog.@Nullable Choice> {
    private static final List<Export.Content> CONTENTS =
            List.of(Export.Content.CLUSTERS, Export.Content.MERGED, Export.Content.ORIGINS, Export.Content.PAIRS);

    record Choice(Export.Content content, Survivorship rules, TableFormat format, boolean forExcel) {}

    private final ToggleGroup contents = new ToggleGroup();

    ExportDialog(Workspace workspace, Cut cut, Choice start) {
        setTitle("Export the result");
        Widgets.allowWide(this);
        VBox form = new VBox(12);
        CONTENTS.forEach(content -> form.getChildren().add(option(content, content == start.content())));
        FormatChoice format = new FormatChoice(start.format());
        form.getChildren().add(format.view());
        CheckBox forExcel = new CheckBox("The CSV will be opened in Excel. Untick for a script or a database.");
        forExcel.setId("for-excel");
        forExcel.setWrapText(true);
        forExcel.setMinHeight(Region.USE_PREF_SIZE);
        forExcel.setSelected(start.forExcel());
        forExcel.disableProperty().bind(format.isNotCsv());
        form.getChildren().add(forExcel);
        form.setPrefWidth(300);
        form.setMinWidth(300);

        MergePane merge = new MergePane(workspace, cut, start.rules());
        Region rules = merge.view();
        rules.disableProperty()
                .bind(contents.selectedToggleProperty()
                        .map(toggle -> content() != Export.Content.MERGED && content() != Export.Content.ORIGINS));
        HBox.setHgrow(rules, Priority.ALWAYS);
        getDialogPane().setContent(new HBox(18, form, rules));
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
                ? new Choice(content(), merge.rules(), format.chosen(), forExcel.isSelected())
                : null);
    }

    static String help(Export.Content content) {
        return switch (content) {
            case MERGED -> "The clean list: one row for each cluster, with one value in each column.";
            case ORIGINS -> "The merged rows again, with the row that each value came from in its place.";
            case PAIRS -> "Every pair that was compared, the highest score first.";
            default -> "Every row as it was read, with its cluster id and a confidence.";
        };
    }

    private Export.Content content() {
        return (Export.Content) contents.getSelectedToggle().getUserData();
    }

    private Node option(Export.Content content, boolean isSelected) {
        RadioButton button = new RadioButton(
                switch (content) {
                    case MERGED -> "Merged rows";
                    case ORIGINS -> "Where merged values came from";
                    case PAIRS -> "Scored pairs";
                    default -> "Clusters";
                });
        button.setId("export-" + EnumNames.of(content));
        button.setToggleGroup(contents);
        button.setUserData(content);
        button.setSelected(isSelected);
        Label help = Widgets.note(help(content));
        help.setPadding(new Insets(0, 0, 0, 24));
        return new VBox(2, button, help);
    }
}
