package likeness.ui.pair;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import likeness.ui.page.Widgets;
import org.jspecify.annotations.Nullable;

/** Single keys that press a page's buttons while it is in view, wherever the focus is, unless text is being typed. */
public final class Keys {
    private final Node page;
    private final Map<KeyCode, Button> buttons = new EnumMap<>(KeyCode.class);
    private @Nullable KeyCode held;

    public Keys(Node page) {
        this.page = page;
        // A release that a dialog takes is never heard here.
        page.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe(focused -> held = null);
        EventHandler<KeyEvent> filter = this::hear;
        page.sceneProperty().subscribe((before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, filter);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.ANY, filter);
            }
        });
    }

    /** A button with its key as its icon. */
    public Button button(String text, KeyCode key, Runnable action, String... styleClasses) {
        Button button = new Button(text, Widgets.label(key.getName(), "key"));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleHelp("Key: " + key.getName());
        button.setOnAction(event -> action.run());
        buttons.put(key, button);
        return Widgets.styled(button, styleClasses);
    }

    private void hear(KeyEvent event) {
        Button button = buttons.get(event.getCode());
        boolean isPlain = !event.isAltDown() && (!event.isShortcutDown() || event.getCode() == KeyCode.Z);
        if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            held = null;
        } else if (button != null && isPlain && !(event.getTarget() instanceof TextInputControl) && isInView()) {
            event.consume();
            // A key that is held down must not answer questions that nobody has read.
            if (held != event.getCode()) {
                held = event.getCode();
                button.fire();
            }
        }
    }

    private boolean isInView() {
        return Stream.iterate(page, Objects::nonNull, Node::getParent).allMatch(Node::isVisible)
                && Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance);
    }
}
