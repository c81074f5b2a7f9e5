package likeness.ui;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Keeps input from the windows behind a dialog, in the place of JavaFX's modality. On Linux that fixes the size of the
 * windows that it blocks, and window managers let no such window stay maximised.
 */
final class BlockedWindows {
    private static final boolean IS_LINUX = System.getProperty("os.name").startsWith("Linux");

    private final EventHandler<Event> block = event -> {
        // Without these, the button that opened the dialog would stay lit.
        if (!List.of(MouseEvent.MOUSE_EXITED, MouseEvent.MOUSE_EXITED_TARGET).contains(event.getEventType())) {
            event.consume();
        }
    };
    private List<Window> windows = List.of();

    static boolean modalityWouldUnmaximise(Stage window) {
        return IS_LINUX && window.isMaximized();
    }

    /** Blocks the windows that are showing now. */
    void block() {
        windows = Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        for (Window window : windows) {
            window.addEventFilter(InputEvent.ANY, block);
            window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        }
    }

    void release() {
        for (Window window : windows) {
            window.removeEventFilter(InputEvent.ANY, block);
            window.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        }
    }
}
