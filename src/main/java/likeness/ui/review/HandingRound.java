package likeness.ui.review;

import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import likeness.format.export.ReviewSheet;
import likeness.format.table.FileSink;
import likeness.project.Export;
import likeness.ui.page.Dialogs;
import likeness.ui.page.Shell;
import likeness.ui.page.Widgets;
import likeness.ui.pair.RulingBook;

/** Sends questions out on a sheet for a colleague, and brings the answers back. */
final class HandingRound {
    private final Shell shell;
    private final RulingBook book;
    private int questions = ReviewSheet.USUAL_QUESTIONS;

    HandingRound(Shell shell, RulingBook book) {
        this.shell = shell;
        this.book = book;
    }

    void sendOut() {
        Spinner<Integer> count = new Spinner<>(1, ReviewSheet.MOST_QUESTIONS, questions, 10);
        count.setId("sheet-questions");
        count.setAccessibleText("Questions on the sheet");
        count.setEditable(true);
        count.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,5}") ? change : null));
        count.setPrefWidth(120);
        VBox form = new VBox(
                12,
                Widgets.note(
                        "An Excel workbook with the pairs most worth judging, side by side. A colleague chooses yes or no for each, "
                                + "and needs no Likeness. It shows the columns that are compared, and no ignored one."),
                Widgets.row(Widgets.label("Questions"), count));
        form.setPrefWidth(440);
        ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle("Send out a review sheet");
        dialog.getDialogPane().setContent(form);
        dialog.getDialogPane().getButtonTypes().addAll(save, ButtonType.CANCEL);
        dialog.setOnHidden(event -> {
            if (save.equals(dialog.getResult())) {
                count.commitValue();
                questions = Objects.requireNonNullElse(count.getValue(), questions);
                Platform.runLater(this::chooseFile);
            }
        });
        shell.dialogs().adopt(dialog);
        dialog.show();
    }

    void bringBack() {
        shell.dialogs()
                .openFile("Bring back a filled sheet, or labelled pairs", Dialogs.TABLES, Dialogs.ANY)
                .ifPresent(book::bringBack);
    }

    private void chooseFile() {
        shell.dialogs()
                .saveFileOfType(
                        "Save the review sheet", "questions.xlsx", new ExtensionFilter("Excel workbook", "*.xlsx"))
                .ifPresent(file ->
                        shell.workspace().job().export(Export.reviewSheet(new FileSink(file, true), questions)));
    }
}
