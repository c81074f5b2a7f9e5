package likeness.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;

/**
 * Hears of the files that macOS asks the application to open, which come as events and not as arguments. JavaFX has no
 * public way to hear them, and AWT's would take over its event loop, so this listens to Glass, the layer under JavaFX.
 */
final class FilesFromFinder extends Application.EventHandler {
    private final Application.EventHandler javafx;
    private final List<Path> atLaunch;
    private Consumer<List<Path>> opener;

    private FilesFromFinder(Application.EventHandler javafx, List<Path> arguments) {
        this.javafx = javafx;
        atLaunch = new ArrayList<>(arguments);
        // macOS sends a command line's arguments again as events.
        opener = files -> {
            if (arguments.isEmpty()) {
                atLaunch.addAll(files);
            }
        };
    }

    /** Starts to listen, on the UI thread. Glass at once repeats the event of a double click that launched Likeness. */
    static FilesFromFinder listen(List<Path> arguments) {
        Application glass = Application.GetApplication();
        FilesFromFinder listener = new FilesFromFinder(glass.getEventHandler(), arguments);
        glass.setEventHandler(listener);
        return listener;
    }

    /** The command line's files, or else those that were double-clicked. */
    List<Path> atLaunch() {
        return List.copyOf(atLaunch);
    }

    /** Passes on the files of every later event. */
    void thenOpenWith(Consumer<List<Path>> later) {
        opener = files -> Platform.runLater(() -> later.accept(files));
    }

    @Override
    public void handleOpenFilesAction(Application app, long time, String[] names) {
        List<Path> files =
                Arrays.stream(names).map(Path::of).filter(Files::exists).toList();
        if (!files.isEmpty()) {
            opener.accept(files);
        }
    }

    @Override
    public void handleQuitAction(Application app, long time) {
        javafx.handleQuitAction(app, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return javafx.handleThemeChanged(theme);
    }
}
