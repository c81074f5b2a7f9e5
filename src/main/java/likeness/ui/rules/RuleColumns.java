package likeness.ui.rules;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import likeness.ui.page.Formats;
import likeness.ui.page.ResultTable;
import likeness.ui.page.Tables;
import likeness.ui.page.Widgets;

/** What the page's tables of rules share. */
final class RuleColumns {
    /** A rule whose string has more characters is shown as a sentence alone. */
    static final int WIDEST_STRING = 23;

    private RuleColumns() {}

    /** A column of text that may be too long for it, and shows whole in a tooltip. */
    static <T> TableColumn<T, T> lengthy(String title, double width, Function<T, String> text, String... styleClasses) {
        TableColumn<T, T> column = Tables.controls(title, width, row -> {
            Label label = Widgets.label(Formats.oneLine(text.apply(row)), styleClasses);
            label.setTooltip(Widgets.tooltip(label.getText()));
            return label;
        });
        column.setMinWidth(width / 2);
        ResultTable.describe(column, text);
        return column;
    }

    static String percent(OptionalDouble share) {
        // Rounded down, so that 100.0% means no mistake.
        return share.isPresent()
                ? String.format(Locale.ROOT, "%.1f%%", Math.floor(1000 * share.getAsDouble()) / 10)
                : "–";
    }
}
