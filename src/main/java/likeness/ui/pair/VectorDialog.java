package likeness.ui.pair;

import java.util.List;
import java.util.Locale;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.score.VectorTable;
import likeness.ui.page.Formats;
import likeness.ui.page.Shell;
import likeness.ui.page.TableExports;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** The paper's table of two vectors, with the steps from it to their similarity. */
public final class VectorDialog extends Dialog<ButtonType> {
    public VectorDialog(Shell shell, Comparison pair, VectorTable vectors) {
        setTitle("Vectors");
        setResizable(true);
        TableView<VectorTable.Dimension> table = Tables.fitted("Vectors", "Neither profile has a value.");
        table.setId("vectors");
        table.getItems().setAll(vectors.dimensions());
        table.getColumns()
                .addAll(List.of(
                        Tables.text("Dimension", 180, at -> Formats.oneLine(at.value())),
                        Tables.text("Label in A", 110, at -> at.left().field()),
                        Tables.number("A", 60, at -> weight(at.left().weight())),
                        Tables.text("Label in B", 110, at -> at.right().field()),
                        Tables.number("B", 60, at -> weight(at.right().weight())),
                        Tables.number("A × B", 60, at -> weight(at.product()))));
        table.getColumns().forEach(column -> column.setMinWidth(column.getPrefWidth()));
        VBox.setVgrow(table, Priority.ALWAYS);
        Label steps = Widgets.label(String.format(
                Locale.ROOT,
                "cos(A, B) = A · B / (‖A‖ × ‖B‖) = %.4f / (%.4f × %.4f) = %.4f\nsimilarity = cos(A, B) × min(1, (‖A‖ + ‖B‖) / 2) = %4$.4f × %.4f = %.4f",
                vectors.dot(),
                vectors.leftNorm(),
                vectors.rightNorm(),
                vectors.cosine(),
                vectors.damping(),
                vectors.cosine() * vectors.damping()));
        steps.setId("vector-steps");
        steps.setMinHeight(Region.USE_PREF_SIZE);
        VBox content = new VBox(
                10,
                Widgets.note("A is " + pair.left().nameAndId() + ", and B is "
                        + pair.right().nameAndId()
                        + ". Each distinct value is a dimension, and its coordinate is the weight of its label."),
                table,
                steps);
        content.setPrefSize(700, 460);
        content.setMinWidth(640);
        getDialogPane().setContent(content);
        ButtonType latex = new ButtonType("Save as LaTeX…", ButtonBar.ButtonData.LEFT);
        getDialogPane().getButtonTypes().addAll(latex, ButtonType.CLOSE);
        getDialogPane().lookupButton(latex).addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            new TableExports(shell).save(table);
        });
        shell.dialogs().adopt(this);
    }

    private static String weight(double weight) {
        return weight == 0 ? "0" : String.format(Locale.ROOT, "%.4f", weight);
    }
}
