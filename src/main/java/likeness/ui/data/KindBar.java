package likeness.ui.data;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import likeness.schema.Schema;
import likeness.schema.SchemaWords;
import likeness.store.EntityKind;
import likeness.ui.page.Formats;
import likeness.ui.page.Widgets;

/** Says what the shown set is a list of, and corrects it. */
final class KindBar {
    private final DataModel model;

    KindBar(DataModel model) {
        this.model = model;
    }

    Node view() {
        HBox bar = Widgets.styled(Widgets.row(), "kind-bar");
        bar.setMinWidth(Region.USE_PREF_SIZE);
        model.file().subscribe(file -> {
            boolean hadFocus = bar.isFocusWithin();
            bar.getChildren().clear();
            if (file != null && file.schema().isPresent()) {
                MenuButton picker = picker(file.schema().get());
                bar.getChildren().addAll(Widgets.note("A list of"), picker);
                if (hadFocus) {
                    picker.requestFocus();
                }
            }
        });
        return bar;
    }

    private MenuButton picker(Schema schema) {
        MenuButton picker = Pickers.of(
                "A list of",
                List.of(EntityKind.values()),
                schema.kind(),
                kind -> Formats.name(SchemaWords.of(kind)),
                model::chooseKind);
        picker.setTooltip(
                Widgets.tooltip(
                        "What one cluster stands for. Two rows with one address and surname are one household, but may be two people."));
        return picker;
    }
}
