package likeness.ui.page;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import likeness.chart.Figure;
import likeness.chart.FigureEdits;
import likeness.chart.FigureFiles;
import likeness.chart.Print;
import likeness.chart.PrintSize;
import likeness.ui.state.Lane;
import likeness.work.InputException;
import org.jspecify.annotations.Nullable;

/** Asks how to export figures and, for a single one, how to edit it, beside a preview of what will be saved. */
final class FigureDialog extends Dialog<FigureDialog.@Nullable Choice> {
    private static final double PREVIEW_WIDTH = 540;
    private static final double PREVIEW_HEIGHT = 338;
    private static final ButtonType SAVE = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType APPLY = new ButtonType("Apply", ButtonBar.ButtonData.APPLY);
    private static final ButtonType RESET = new ButtonType("Reset", ButtonBar.ButtonData.LEFT);

    /** The user's answer, which may be to keep the edits and save nothing. */
    record Choice(Print print, FigureEdits edits, boolean saves) {}

    private final Figure figure;
    private final PrintForm print;
    private final Optional<EditsForm> form;
    private final Lane previews;
    private final ImageView preview = new ImageView();
    private final Label note = Widgets.note("");

    /** With no edits to start from, the figure is only a sample of several. */
    FigureDialog(Figure figure, Print start, Optional<FigureEdits> edits, Lane previews) {
        this.figure = figure;
        this.previews = previews;
        print = new PrintForm(start);
        form = edits.map(now -> new EditsForm(figure, now));
        setTitle(form.isPresent() ? "Edit and save the chart" : "Save the charts");
        preview.setPreserveRatio(true);
        preview.setFitWidth(PREVIEW_WIDTH);
        preview.setFitHeight(PREVIEW_HEIGHT);
        StackPane paper = Widgets.styled(new StackPane(preview), "panel");
        paper.setMinSize(PREVIEW_WIDTH + 20, PREVIEW_HEIGHT + 20);
        note.setId("print-note");
        HBox content = new HBox(14, new VBox(10, paper, print.view(), note));
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(SAVE, ButtonType.CANCEL);
        form.ifPresent(fields -> {
            content.getChildren().add(fields.view());
            getDialogPane().getButtonTypes().addAll(APPLY, RESET);
            getDialogPane().lookupButton(RESET).addEventFilter(ActionEvent.ACTION, event -> {
                fields.show(FigureEdits.NONE);
                event.consume();
            });
            fields.onChange(this::update);
        });
        print.onChange(this::update);
        update();
        setResultConverter(button -> SAVE.equals(button) || APPLY.equals(button)
                ? new Choice(print.chosen(), edits(), SAVE.equals(button))
                : null);
    }

    /** The figure as it is exported, for JavaFX to show. Any thread may call this. */
    static Image image(Figure figure, PrintSize size, boolean grey) {
        BufferedImage drawn = FigureFiles.image(figure, size, grey);
        int width = drawn.getWidth();
        int height = drawn.getHeight();
        int[] pixels = drawn.getRGB(0, 0, width, height, null, 0, width);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }

    private FigureEdits edits() {
        return form.map(EditsForm::chosen).orElse(FigureEdits.NONE);
    }

    private void update() {
        try {
            Figure edited = edits().applyTo(figure);
            Print chosen = print.chosen();
            int width = chosen.size().width();
            int height = chosen.size().height();
            // Twice the preview's pixels, which halve smoothly and suit a dense screen too.
            double scale = Math.max(0.5, 2 * Math.min(PREVIEW_WIDTH / width, PREVIEW_HEIGHT / height));
            previews.run(
                    "Drawing the chart",
                    work -> image(edited, new PrintSize(width, height, scale), chosen.grey()),
                    preview::setImage);
            say(print.summary(), false);
        } catch (InputException e) {
            say(String.valueOf(e.getMessage()), true);
        }
    }

    private void say(String words, boolean isRefusal) {
        note.setText(words);
        note.setStyle(isRefusal ? "-fx-text-fill: -color-danger-fg" : "");
        Stream.of(SAVE, APPLY)
                .filter(getDialogPane().getButtonTypes()::contains)
                .forEach(button -> getDialogPane().lookupButton(button).setDisable(isRefusal));
    }
}
