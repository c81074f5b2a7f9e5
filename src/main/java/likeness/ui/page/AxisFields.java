package likeness.ui.page;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import likeness.chart.AxisEdits;
import likeness.chart.Editable;
import likeness.work.InputException;

/** Asks for one axis's label, range and scale. */
final class AxisFields {
    /** Far beyond any figure's numbers, and far from overflow. */
    private static final double LARGEST = 1e15;

    private final String name;
    private final Editable.Scale own;
    private final TextField label = new TextField();
    private final TextField low;
    private final TextField high;
    private final CheckBox log = new CheckBox("Log");

    /** The name is "Horizontal" or "Vertical". */
    AxisFields(String name, Editable.Scale own) {
        this.name = name;
        this.own = own;
        low = end("from");
        high = end("to");
        label.setAccessibleText(name + " axis label");
        label.setId(name.toLowerCase(Locale.ROOT) + "-label");
        log.setId(name.toLowerCase(Locale.ROOT) + "-log");
        log.setDisable(!own.mayBeLog());
        log.setMinWidth(Region.USE_PREF_SIZE);
    }

    Node view() {
        return new VBox(
                4, Widgets.label(name + " axis", "note"), label, Widgets.row(low, Widgets.label("to"), high, log));
    }

    Stream<ObservableValue<?>> values() {
        return Stream.of(label.textProperty(), low.textProperty(), high.textProperty(), log.selectedProperty());
    }

    void show(AxisEdits edits) {
        label.setText(edits.label().orElse(own.label()));
        low.setText(text(edits.low()));
        high.setText(text(edits.high()));
        log.setSelected(edits.log().orElse(own.isLog()));
    }

    /** Throws an {@link InputException} if the range cannot be drawn. */
    AxisEdits chosen() {
        OptionalDouble from = number(low);
        OptionalDouble to = number(high);
        if (from.isPresent() && to.isPresent() && from.getAsDouble() >= to.getAsDouble()) {
            throw new InputException(name + " axis: the first number must be less than the second.");
        }
        return new AxisEdits(
                Optional.of(label.getText()).filter(text -> !text.equals(own.label())),
                from,
                to,
                Optional.of(log.isSelected()).filter(isLog -> isLog != own.isLog()));
    }

    private OptionalDouble number(TextField field) {
        String text = field.getText().strip().replace('−', '-');
        if (text.isEmpty()) {
            return OptionalDouble.empty();
        }
        double value =
                text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : Double.NaN;
        if (!(Math.abs(value) <= LARGEST)) {
            throw new InputException(name + " axis: write a number such as 0.05 or 1e-3, or leave the end blank.");
        }
        if (log.isSelected() && value < 1 / LARGEST) {
            throw new InputException(name + " axis: a log scale has only numbers above 0.");
        }
        return OptionalDouble.of(value);
    }

    private TextField end(String which) {
        TextField field = new TextField();
        field.setPromptText("auto");
        field.setPrefWidth(96);
        field.setAccessibleText(name + " axis " + which);
        field.setId(name.toLowerCase(Locale.ROOT) + "-" + which);
        return field;
    }

    private static String text(OptionalDouble value) {
        return value.isEmpty()
                ? ""
                : BigDecimal.valueOf(value.getAsDouble()).stripTrailingZeros().toPlainString();
    }
}
