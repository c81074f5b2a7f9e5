package likeness.ui;

import javafx.animation.PauseTransition;
import javafx.stage.Stage;
import javafx.util.Duration;

/**
 * Maximises a window again once its last dialog has closed. On Linux, JavaFX fixes the size of a window that a dialog
 * blocks, and window managers let no such window stay maximised.
 */
final class KeptMaximised {
    private final Stage window;

    /** The window manager refuses until it has heard that the size is free again. */
    private final PauseTransition restore = new PauseTransition(Duration.millis(250));

    private int open;
    private boolean wasMaximised;

    KeptMaximised(Stage window) {
        this.window = window;
        restore.setOnFinished(event -> {
            window.setMaximized(wasMaximised || window.isMaximized());
            wasMaximised = false;
        });
    }

    void dialogOpens() {
        restore.stop();
        wasMaximised |= window.isMaximized();
        open++;
    }

    void dialogClosed() {
        if (--open == 0) {
            restore.playFromStart();
        }
    }
}
