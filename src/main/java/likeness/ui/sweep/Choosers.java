package likeness.ui.sweep;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Drop-down lists. */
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

    /** Replaces the options and the value without that counting as the user's choice. */
    static <T> void show(ComboBox<T> box, List<T> options, T value) {
        EventHandler<ActionEvent> onChoice = box.getOnAction();
        box.setOnAction(null);
        if (!box.getItems().equals(options)) {
            box.getItems().setAll(options);
        }
        box.setValue(value);
        box.setOnAction(onChoice);
    }

    static <T> void onChoice(ComboBox<T> box, Consumer<T> action) {
        box.setOnAction(event -> Optional.ofNullable(box.getValue()).ifPresent(action));
    }
}
