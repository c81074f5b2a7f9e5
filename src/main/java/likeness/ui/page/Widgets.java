package likeness.ui.page;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small parts that give every page the same look. */
public final class Widgets {
    private Widgets() {}

    public static Label label(String text, String... styleClasses) {
        Label label = new Label(text);
        label.setMnemonicParsing(false);
        return styled(label, styleClasses);
    }

    /** Muted text that wraps and is never cut short. */
    public static Label note(String text) {
        Label note = label(text, "note");
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    public static Button button(String text, Ikon icon, Runnable action, String... styleClasses) {
        Button button = new Button(text, new FontIcon(icon));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return styled(button, styleClasses);
    }

    /** A button that shows only its icon; the name is its tooltip and what a screen reader says. */
    public static Button iconButton(String name, Ikon icon, Runnable action) {
        Button button = button("", icon, action, Styles.BUTTON_ICON, Styles.FLAT);
        button.setAccessibleText(name);
        button.setTooltip(tooltip(name));
        return button;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** A slider from 0 to 1 that takes the spare width of a {@link #row}. */
    public static Slider shareSlider() {
        Slider slider = styled(new Slider(0, 1, 0), Styles.SMALL);
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setBlockIncrement(0.05);
        slider.setPrefWidth(40);
        HBox.setHgrow(slider, Priority.ALWAYS);
        return slider;
    }

    /** Buttons joined side by side, of which exactly one is down; at first, the first. */
    public static SegmentedButton segments(ToggleButton... buttons) {
        SegmentedButton segments = styled(new SegmentedButton(buttons), "segments");
        buttons[0].setSelected(true);
        segments.getToggleGroup().selectedToggleProperty().subscribe((before, now) -> {
            if (now == null && before != null) {
                before.setSelected(true);
            }
        });
        return segments;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(350));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    /** A bordered panel whose last child takes the spare height. */
    public static VBox card(Node... children) {
        VBox.setVgrow(children[children.length - 1], Priority.ALWAYS);
        return styled(new VBox(children), "panel");
    }

    /** Children side by side, centred on one line. */
    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    /** Takes the spare width of a {@link #row}. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** What a page shows while it has nothing: what is missing, and what to do next. */
    public static VBox emptyState(Ikon icon, String title, String advice, Node... actions) {

        return styled(
                new VBox(new FontIcon(icon), label(title, Styles.TITLE_3), note(advice), row(actions)), "empty-state");
    }

    /** Lets a dialog be as wide as its content, which the theme would cut off at 600 pixels. */
    public static void allowWide(Dialog<?> dialog) {
        dialog.getDialogPane().setStyle("-fx-max-width: 1260px");
    }

    /** Shows the node only while the condition holds; hidden, it takes no room. */
    public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }
}
