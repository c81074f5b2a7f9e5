package likeness.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import likeness.ui.ScriptedDialogs;
import likeness.ui.Workbench;
import likeness.ui.state.Workspace;

/** Times the Clusters and Review pages on the files named, read with no truth, in a real window. It needs a display. */
public final class ResultInWindow {
    private static final int FRAMES = 40;
    private static final int ANSWERS = 30;
    private static final long READING_NANOS = 700_000_000;

    private final Stage stage = new Stage();
    private final Workspace workspace;

    private ResultInWindow(Path home, List<Path> files) {
        workspace =
                new Workbench(stage, new ScriptedDialogs(), home, files).shell().workspace();
        stage.show();
    }

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("likeness-bench");
        Platform.startup(() -> {});
        ResultInWindow bench = onUiThread(
                () -> new ResultInWindow(home, Arrays.stream(args).map(Path::of).toList()));
        bench.untilIdle("Open", () -> {});
        bench.untilIdle("Find duplicates", bench.workspace.runs()::learnFromData);
        bench.clusters();
        bench.review();
        bench.workspace.notices().open().forEach(notice -> System.out.println(notice.text()));
        Platform.exit();
    }

    private void clusters() {
        untilIdle("Show the clusters", () -> workspace.page().set("Clusters"));
        untilDrawn(
                "Next cluster",
                FRAMES,
                0,
                step -> Platform.runLater(() ->
                        find("#clusters", TableView.class).getSelectionModel().select(7 * step)));
        untilDrawn(
                "Zoom",
                FRAMES,
                0,
                step -> Platform.runLater(() -> find(step % 8 < 4 ? ".zoom-out" : ".zoom-in", Button.class)
                        .fire()));
        untilIdle(
                "Last cluster",
                () -> find("#clusters", TableView.class).getSelectionModel().selectLast());
        untilIdle("Move the threshold", () -> workspace.results().threshold().set(0.6));

        untilIdle("Search", () -> find("#cluster-search", TextField.class).setText("ann"));
    }

    private void review() {
        untilIdle("Show the first question", () -> workspace.page().set("Review"));
        untilDrawn("From an answer to the next question", ANSWERS, READING_NANOS, this::answer);
        System.out.println(
                onUiThread(() -> find("#answer-counts", Labeled.class).getText()));
        untilIdle("Finish retraining", () -> {});
        untilIdle("Back to the clusters", () -> workspace.page().set("Clusters"));
        untilIdle("Split", () -> find("#split", Button.class).fire());
    }

    /** Returns once another pair is on the page. Retraining goes on meanwhile, as it does for a user. */
    private void answer(int step) {
        List<Node> asked = onUiThread(this::question);
        Platform.runLater(
                () -> find(step % 2 == 0 ? "#same" : "#different", Button.class).fire());
        while (!asked.isEmpty() && onUiThread(this::question).equals(asked)) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** The nodes that show the pair; none if there is no question. */
    private List<Node> question() {
        return stage.getScene().lookup(".large .pair") instanceof Parent pair
                ? List.copyOf(pair.getChildrenUnmodifiable())
                : List.of();
    }

    private void untilIdle(String what, Runnable action) {
        long started = System.nanoTime();
        long longest = 0;
        Platform.runLater(action);
        for (boolean busy = true; busy; LockSupport.parkNanos(5_000_000)) {
            long asked = System.nanoTime();
            busy = onUiThread(() -> !workspace.jobs().running().isEmpty());
            longest = Math.max(longest, System.nanoTime() - asked);
        }
        System.out.printf(
                Locale.ROOT,
                "%s: %,.0f ms; the UI thread answered within %.0f ms%n",
                what,
                (System.nanoTime() - started) / 1e6,
                longest / 1e6);
    }

    /** Each step counts until the second frame after it has been laid out, by when the first is on its way to the screen. */
    private void untilDrawn(String what, int steps, long pauseNanos, IntConsumer action) {
        double[] millis = new double[steps];
        long cpu = 0;
        for (int step = 0; step < steps; step++) {
            cpu -= windowCpuNanos();
            long started = System.nanoTime();
            action.accept(step);
            awaitFrame();
            awaitFrame();
            millis[step] = (System.nanoTime() - started) / 1e6;
            cpu += windowCpuNanos();
            LockSupport.parkNanos(pauseNanos);
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.0f ms, longest %.0f ms of %d (%.0f ms of CPU each, to lay out and draw)%n",
                what,
                millis[steps / 2],
                millis[steps - 1],
                steps,
                cpu / 1e6 / steps);
    }

    private static long windowCpuNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    private void awaitFrame() {
        CompletableFuture<Boolean> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(true);
        Platform.runLater(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.join();
        Platform.runLater(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    private <T extends Node> T find(String selector, Class<T> type) {
        return type.cast(stage.getScene().lookup(selector));
    }

    private static <T> T onUiThread(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
