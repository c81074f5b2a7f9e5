package likeness.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Starts JavaFX and opens the window. */
public final class WorkbenchApp extends Application {
    /** Opens the window on a project, on data, or with no files on the sample. Returns when it is closed. */
    public static void open(List<Path> files) {
        // JavaFX warns that it is on the class path, where it works and where ControlsFX needs it.
        Logger javafx = Logger.getLogger("javafx");
        javafx.setLevel(Level.SEVERE);
        launch(WorkbenchApp.class, files.stream().map(Path::toString).toArray(String[]::new));
        java.lang.ref.Reference.reachabilityFence(javafx);
    }

    @Override
    public void start(Stage stage) {
        Workbench workbench = new Workbench(
                stage,
                new SystemDialogs(stage),
                Path.of(System.getProperty("user.home"), ".likeness"),
                getParameters().getRaw().stream().map(Path::of).toList());
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) ->
                        workbench.shell().workspace().notices().fail(failure));
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(screen.getWidth(), Math.max(1280, 0.85 * screen.getWidth())));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(720, 0.85 * screen.getHeight())));
        stage.setMinWidth(Math.min(screen.getWidth(), 1024));
        stage.setMinHeight(Math.min(screen.getHeight(), 600));
        stage.show();
    }
}
