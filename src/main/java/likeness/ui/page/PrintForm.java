package likeness.ui.page;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import javafx.util.converter.IntegerStringConverter;
import likeness.chart.ChartFormat;
import likeness.chart.Print;
import likeness.chart.PrintSize;
import likeness.chart.draw.Lettering;

/** Asks for an export's format and size. */
final class PrintForm {
    private static final int LONGEST_SIDE = 2000;

    private final Map<ChartFormat, ToggleButton> formats = new EnumMap<>(ChartFormat.class);
    private final Spinner<Integer> width;
    private final Spinner<Integer> height;
    private final Spinner<Integer> scale;
    private final CheckBox grey = new CheckBox("Grey");
    private final Node view;

    PrintForm(Print start) {
        for (ChartFormat format : ChartFormat.values()) {
            formats.put(format, new ToggleButton(format.name()));
        }
        width = spinner(
                "Width", PrintSize.LEAST_SIDE, LONGEST_SIDE, start.size().width(), 50);
        height = spinner(
                "Height", PrintSize.LEAST_SIDE, LONGEST_SIDE, start.size().height(), 50);
        scale = spinner("Scale", 1, 4, (int) start.size().scale(), 1);
        grey.setSelected(start.grey());
        view = new VBox(
                8,
                Widgets.row(
                        Widgets.segments(formats.values().toArray(ToggleButton[]::new)),
                        grey,
                        Widgets.spacer(),
                        preset("One column", PrintSize.COLUMN),
                        preset("Two columns", PrintSize.PAGE)),
                Widgets.row(
                        Widgets.label("Width"), width, Widgets.label("Height"), height, Widgets.label("Scale"), scale));
        formats.forEach((format, button) -> {
            if (format == start.format()) {
                button.setSelected(true);
            }
        });
    }

    Node view() {
        return view;
    }

    void onChange(Runnable listener) {
        Stream.of(width, height, scale)
                .forEach(spinner -> spinner.valueProperty().subscribe((before, now) -> listener.run()));
        formats.values().forEach(button -> button.selectedProperty().subscribe((before, now) -> listener.run()));
        grey.selectedProperty().subscribe((before, now) -> listener.run());
    }

    Print chosen() {
        ChartFormat format = formats.entrySet().stream()
                .filter(entry -> entry.getValue().isSelected())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(ChartFormat.PNG);
        return new Print(
                format, new PrintSize(width.getValue(), height.getValue(), scale.getValue()), grey.isSelected());
    }

    /** What the choice comes to on paper. */
    String summary() {
        Print print = chosen();
        PrintSize size = print.size();
        String pixels = String.format(
                Locale.ROOT, "%,d × %,d pixels at %d dpi: ", size.pixelsWide(), size.pixelsHigh(), PrintSize.DPI);
        return (print.format() == ChartFormat.PNG ? pixels : "")
                + String.format(
                        Locale.ROOT,
                        "%.1f × %.1f cm, with numbers in %.1f pt type.",
                        size.pixelsWide() / PrintSize.PIXELS_PER_CM,
                        size.pixelsHigh() / PrintSize.PIXELS_PER_CM,
                        Lettering.SMALL.size() * size.pointsPerUnit());
    }

    private Button preset(String name, PrintSize size) {
        Button button = new Button(name);
        button.setOnAction(event -> {
            width.getValueFactory().setValue(size.width());
            height.getValueFactory().setValue(size.height());
            scale.getValueFactory().setValue((int) size.scale());
        });
        return button;
    }

    private static Spinner<Integer> spinner(String name, int least, int most, int value, int step) {
        Spinner<Integer> spinner = new Spinner<>(least, most, value, step);
        spinner.setAccessibleText(name);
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
