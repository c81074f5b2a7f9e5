package likeness.ui.page;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.converter.IntegerStringConverter;
import likeness.chart.PrintSize;
import org.jspecify.annotations.Nullable;

/** Asks for the size of a PNG, beside a preview of what will be saved. */
final class PrintSizeDialog extends Dialog<@Nullable PrintSize> {
    private static final int LONGEST_SIDE = 2000;
    private static final double PREVIEW_WIDTH = 560;
    private static final double PREVIEW_HEIGHT = 350;

    private final Spinner<Integer> width;
    private final Spinner<Integer> height;
    private final Spinner<Integer> scale;

    /** The previewer draws the figure at a size, and passes the image on when it is ready. */
    PrintSizeDialog(PrintSize start, BiConsumer<PrintSize, Consumer<Image>> previewer) {
        setTitle("Save as PNG");
        width = spinner(PrintSize.LEAST_SIDE, LONGEST_SIDE, start.width(), 50);
        height = spinner(PrintSize.LEAST_SIDE, LONGEST_SIDE, start.height(), 50);
        scale = spinner(1, 4, (int) start.scale(), 1);
        ImageView preview = new ImageView();
        preview.setPreserveRatio(true);
        preview.setFitWidth(PREVIEW_WIDTH);
        preview.setFitHeight(PREVIEW_HEIGHT);
        StackPane paper = Widgets.styled(new StackPane(preview), "panel");
        paper.setMinSize(PREVIEW_WIDTH + 20, PREVIEW_HEIGHT + 20);
        Label pixels = Widgets.note("");
        Runnable update = () -> {
            PrintSize size = chosen();
            pixels.setText(String.format(
                    Locale.ROOT,
                    "%,d × %,d pixels: %.1f cm wide at %d dpi. A smaller width makes the text larger in print.",
                    size.pixelsWide(),
                    size.pixelsHigh(),
                    size.pixelsWide() / PrintSize.PIXELS_PER_CM,
                    PrintSize.DPI));
            previewer.accept(new PrintSize(size.width(), size.height(), 1.4), preview::setImage);
        };
        List.of(width, height, scale)
                .forEach(spinner -> spinner.valueProperty().addListener((property, before, now) -> update.run()));
        update.run();
        getDialogPane()
                .setContent(new VBox(
                        10,
                        paper,
                        Widgets.row(
                                named("Width", width),
                                width,
                                named("Height", height),
                                height,
                                named("Scale", scale),
                                scale),
                        pixels));
        ButtonType save = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(save, ButtonType.CANCEL);
        setResultConverter(button -> save.equals(button) ? chosen() : null);
    }

    private PrintSize chosen() {
        return new PrintSize(width.getValue(), height.getValue(), scale.getValue());
    }

    private static Label named(String name, Node control) {
        Label label = Widgets.label(name);
        label.setLabelFor(control);
        return label;
    }

    private static Spinner<Integer> spinner(int least, int most, int value, int step) {
        Spinner<Integer> spinner = new Spinner<>(least, most, value, step);
        spinner.setEditable(true);
        spinner.setPrefWidth(100);
        spinner.getValueFactory().setConverter(new IntegerStringConverter() {
            @Override
            public Integer fromString(String text) {
                return text.strip().matches("\\d{1,6}") ? Integer.valueOf(text.strip()) : spinner.getValue();
            }
        });
        return spinner;
    }
}
