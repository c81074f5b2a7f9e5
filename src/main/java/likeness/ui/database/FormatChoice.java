package likeness.ui.database;

import java.util.Arrays;
import java.util.List;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import likeness.text.EnumNames;
import likeness.ui.page.Widgets;

/** A row of buttons, one for each {@link TableFormat}. */
public final class FormatChoice {
    private final List<ToggleButton> buttons =
            Arrays.stream(TableFormat.values()).map(FormatChoice::button).toList();
    private final Node view =
            new VBox(4, Widgets.label("Format"), Widgets.segments(buttons.toArray(ToggleButton[]::new)));

    public FormatChoice(TableFormat start) {
        buttons.get(start.ordinal()).setSelected(true);
    }

    public Node view() {
        return view;
    }

    public TableFormat chosen() {
        return (TableFormat) buttons.get(0).getToggleGroup().getSelectedToggle().getUserData();
    }

    public BooleanExpression isNotCsv() {
        return buttons.get(TableFormat.CSV.ordinal()).selectedProperty().not();
    }

    private static ToggleButton button(TableFormat format) {
        ToggleButton button = new ToggleButton(format.title);
        button.setId("as-" + EnumNames.of(format));
        button.setUserData(format);
        return button;
    }
}
