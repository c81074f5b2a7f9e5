package likeness.ui.pair;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Single keys that press a page's buttons. */
public final class Keys {
    private Keys() {}

    /** Lets the key press the button wherever the focus is in the scope, unless text is being typed there. */
    public static Button bind(Node scope, KeyCode key, Button button) {
        KeyCombination alone = new KeyCodeCombination(key);
        Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
        scope.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (alone.match(event) && !(event.getTarget() instanceof TextInputControl)) {
                event.consume();
                // A key that is held down must not answer questions that nobody has read.
                if (held.add(key)) {
                    button.fire();
                }
            }
        });
        scope.addEventFilter(KeyEvent.KEY_RELEASED, event -> held.remove(event.getCode()));
        scope.focusWithinProperty().subscribe(held::clear);
        button.setText(button.getText() + " (" + key.getName() + ")");
        return button;
    }
}
