package likeness.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import likeness.ui.ScriptedDialogs;
import likeness.ui.Workbench;
import likeness.ui.sweep.SweepPage;

/** Times sweeps on the sample in a real window, and how long its UI thread is ever held. It needs a display. */
public final class SweepInWindow {
    private static final int WARM_UPS = 5;
    private static final int REPEATS = 7;
    private static final long POLL_NANOS = 5_000_000;

    private record Timing(double millis, double cpuMillis, double longestWaitMillis, double longestCpuMillis) {}

    private final Stage stage = new Stage();
    private final Workbench workbench;

    private SweepInWindow(Path home) {
        workbench = new Workbench(stage, new ScriptedDialogs(), home, List.of());
        stage.show();
    }

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("likeness-bench");
        Platform.startup(() -> {});
        SweepInWindow bench = onUiThread(() -> new SweepInWindow(home));
        bench.time(() -> {});
        bench.time(() -> bench.workbench.shell().showPage().accept(SweepPage.TITLE));
        bench.time(() -> bench.<Button>find("#sweep-add").fire());

        bench.plan("best-together, wheel, tournament", "0.75, 0.1", "30");
        print("3 x 2 x 30 runs, the first time", bench.sweep());
        IntStream.range(1, WARM_UPS).forEach(unused -> bench.sweep());
        List<Timing> warm = IntStream.range(0, REPEATS)
                .mapToObj(unused -> bench.sweep())
                .sorted(Comparator.comparingDouble(Timing::millis))
                .toList();
        print("3 x 2 x 30 runs, median of " + REPEATS, warm.get(REPEATS / 2));

        bench.plan("best-together, wheel", "0.01:1:0.01", "25");
        print("2 x 100 x 25 runs", bench.sweep());
        Platform.exit();
    }

    private void plan(String methods, String mutationChances, String seeds) {
        time(() -> {
            this.<TextField>find("#sweep-values-0").setText(methods);
            this.<TextField>find("#sweep-values-1").setText(mutationChances);
            this.<TextField>find("#sweep-seeds").setText(seeds);
        });
    }

    private Timing sweep() {
        return time(() -> this.<Button>find("#sweep-run").fire());
    }

    /** From the action until no job is left, asking the UI thread all the while and noting how late it answers. */
    private Timing time(Runnable action) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long uiThread = onUiThread(() -> Thread.currentThread().getId());
        long cpuBefore = BesideJenetics.cpuNanos();
        long started = System.nanoTime();
        long longestWait = 0;
        long longestCpu = 0;
        Platform.runLater(action);
        for (boolean busy = true; busy; LockSupport.parkNanos(POLL_NANOS)) {
            long asked = System.nanoTime();
            long uiCpu = threads.getThreadCpuTime(uiThread);
            busy = onUiThread(
                    () -> !workbench.shell().workspace().jobs().running().isEmpty());
            longestWait = Math.max(longestWait, System.nanoTime() - asked);
            longestCpu = Math.max(longestCpu, threads.getThreadCpuTime(uiThread) - uiCpu);
        }
        return new Timing(
                (System.nanoTime() - started) / 1e6,
                (BesideJenetics.cpuNanos() - cpuBefore) / 1e6,
                longestWait / 1e6,
                longestCpu / 1e6);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private <T extends Node> T find(String selector) {
        return (T) stage.getScene().lookup(selector);
    }

    private static <T> T onUiThread(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private static void print(String what, Timing timing) {
        System.out.printf(
                Locale.ROOT,
                "%s: %,.0f ms (%,.0f ms of CPU); the UI thread answered within %.0f ms (%.0f ms of its own CPU)%n",
                what,
                timing.millis(),
                timing.cpuMillis(),
                timing.longestWaitMillis(),
                timing.longestCpuMillis());
    }
}
