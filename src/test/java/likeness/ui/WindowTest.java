package likeness.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.stage.Stage;
import likeness.ui.state.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The base of tests that drive the real window, with no display. Each test gets a new window and home folder. */
public abstract class WindowTest extends FxRobot {
    protected final ScriptedDialogs dialogs = new ScriptedDialogs();

    @TempDir
    protected Path folder;

    protected Workbench workbench;
    protected Workspace workspace;
    protected Stage stage;

    @BeforeEach
    protected void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        interact(() -> {
            stage = new Stage();
            workbench = new Workbench(stage, dialogs, folder.resolve("home"), List.of());
            workspace = workbench.shell().workspace();
            stage.show();
        });
        targetWindow(stage);
        settle();
    }

    @AfterEach
    protected void closeWindow() throws TimeoutException {
        interact(workspace.jobs()::cancelAll);
        settle();
        FxToolkit.cleanupStages();
    }

    /** Drops the window as a crash would, and opens another on the same home folder. */
    protected void restart() throws TimeoutException {
        closeWindow();
        openWindow();
    }

    /** Runs the action on the UI thread, and waits for all the work that follows from it. */
    protected void act(Runnable action) {
        interact(action);
        settle();
    }

    protected void showPage(String title) {
        act(() -> workbench.shell().showPage().accept(title));
    }

    /** Waits until no job is running and the window is laid out. */
    protected void settle() {
        do {
            await(() -> workspace.jobs().running().isEmpty());
            WaitForAsyncUtils.waitForFxEvents(1);
        } while (!read(() -> workspace.jobs().running().isEmpty()));
        interact(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** Waits until what the window holds has been drawn. */
    protected void awaitFrame() {
        CompletableFuture<Boolean> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(true);
        interact(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.join();
        interact(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    protected void await(Callable<Boolean> onUiThread) {
        try {
            WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> read(onUiThread));
        } catch (TimeoutException e) {
            throw new AssertionError("The window did not get there", e);
        }
    }

    protected <T> T read(Callable<T> onUiThread) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(onUiThread));
    }
}
