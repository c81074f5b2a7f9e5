package likeness.ui.sweep;

import java.util.List;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Drop-down lists of constants. */
final class Choosers {
    private Choosers() {}

    static <T> ComboBox<T> of(String accessibleName, List<T> options, Function<T, String> title) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(options));
        box.setAccessibleText(accessibleName);
        box.setVisibleRowCount(options.size());
        box.setMinWidth(Region.USE_PREF_SIZE);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : title.apply(option);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The list is not editable");
            }
        });
        return box;
    }
}
