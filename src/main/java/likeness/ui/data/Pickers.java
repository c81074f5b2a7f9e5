package likeness.ui.data;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import likeness.ui.page.Widgets;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Drop-down lists that show what is in force, and ask for a change without making it. */
final class Pickers {
    private Pickers() {}

    static <T> MenuButton of(
            String accessibleName, List<T> values, T current, Function<T, String> name, Consumer<T> onPick) {
        MenuButton picker = Widgets.styled(new MenuButton(name.apply(current)), "picker");
        picker.setMnemonicParsing(false);
        picker.setAccessibleText(accessibleName + ": " + name.apply(current));
        picker.setMaxWidth(Double.MAX_VALUE);
        for (T value : values) {
            MenuItem item = Widgets.menuItem(name.apply(value), () -> onPick.accept(value));
            item.setMnemonicParsing(false);
            item.setGraphic(value.equals(current) ? new FontIcon(Feather.CHECK) : null);
            picker.getItems().add(item);
        }
        return picker;
    }
}
