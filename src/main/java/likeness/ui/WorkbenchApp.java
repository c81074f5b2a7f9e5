package likeness.ui;

import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Starts JavaFX and opens the window. */
public final class WorkbenchApp extends Application {
    private static final double SHARE_OF_SCREEN = 0.85;
    private static final double LEAST_WIDTH = 1200;
    private static final double LEAST_HEIGHT = 640;

    /** Opens the window on a project, on data, or with no files on the sample. Returns when it is closed. */
    public static void open(List<Path> files) {
        // JavaFX warns that it is on the class path, where it works and where ControlsFX needs it.
        Logger javafx = Logger.getLogger("javafx");
        javafx.setLevel(Level.SEVERE);
        try {
            launch(WorkbenchApp.class, files.stream().map(Path::toString).toArray(String[]::new));
        } finally {
            // A logger forgets its level once nothing refers to it.
            Reference.reachabilityFence(javafx);
        }
    }

    @Override
    public void start(Stage stage) {
        SystemDialogs dialogs = new SystemDialogs(stage);
        FilesFromFinder finder = FilesFromFinder.listen(
                getParameters().getRaw().stream().map(Path::of).toList());
        Workbench workbench =
                new Workbench(stage, dialogs, Path.of(System.getProperty("user.home"), ".likeness"), finder.atLaunch());
        finder.thenOpenWith(workbench.session()::open);
        ObservableList<List<Path>> recent = workbench.preferences().recent();
        Runnable followRecent = () -> recent.stream().findFirst().ifPresent(files -> dialogs.startBeside(files.get(0)));
        recent.subscribe(followRecent);
        followRecent.run();
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) ->
                        workbench.shell().workspace().notices().fail(failure));
        fit(stage, Screen.getPrimary().getVisualBounds());
        stage.getIcons().add(new Image("likeness/ui/icon.png"));
        stage.show();
    }

    /** Fills a small screen, and most of a large one. */
    private static void fit(Stage stage, Rectangle2D screen) {
        double width = Math.min(screen.getWidth(), Math.max(1280, SHARE_OF_SCREEN * screen.getWidth()));
        double height = Math.min(screen.getHeight(), Math.max(720, SHARE_OF_SCREEN * screen.getHeight()));
        stage.setWidth(width);
        stage.setHeight(height);
        stage.setMaximized(width == screen.getWidth() || height == screen.getHeight());
        // Some Linux window managers shrink a JavaFX 21 window to its least size as it appears.
        stage.setMinWidth(stage.isMaximized() ? Math.min(width, LEAST_WIDTH) : width);
        stage.setMinHeight(stage.isMaximized() ? Math.min(height, LEAST_HEIGHT) : height);
        new Timeline(new KeyFrame(Duration.seconds(2), event -> {
                    stage.setMinWidth(Math.min(width, LEAST_WIDTH));
                    stage.setMinHeight(Math.min(height, LEAST_HEIGHT));
                }))
                .play();
    }
}
