package likeness.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javafx.application.Platform;
import likeness.engine.Slot;
import likeness.lab.run.Run;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.match.Pipeline;
import likeness.ui.state.Job;
import likeness.ui.state.Notices;
import org.junit.jupiter.api.Test;

/**
 * Walks the window through a task, and prints each step's time and the longest that the UI thread was held. It is no
 * test: run it with {@code mvn -q test -Dtest=WindowTimings -Dtask=FOLDER [-Dkind=cosine]}, where the folder has
 * {@code train/}, {@code test/}, {@code train-truth.csv} and {@code test-truth.csv}.
 */
class WindowTimings extends WindowTest {
    private static final List<String> PAGES = List.of("Data", "Training", "Evaluation", "Clusters", "Review");

    private final AtomicLong longestWait = new AtomicLong();

    @Test
    void walk() throws IOException, InterruptedException {
        Path task = Path.of(System.getProperty("task"));
        List<Path> training = files(task, "train");
        List<Path> test = files(task, "test");
        ScheduledExecutorService probe = Executors.newSingleThreadScheduledExecutor();
        probe.scheduleAtFixedRate(this::probe, 0, 10, TimeUnit.MILLISECONDS);

        time("open the training set", () -> workbench.session().open(training));
        cancel("opening the test set", () -> workspace.loader().open(Slot.TEST, test));
        time("open the test set", () -> workspace.loader().open(Slot.TEST, test));
        showPage("Training");
        act(() -> workspace
                .settings()
                .set(Settings.defaults().with(Setting.KIND, System.getProperty("kind", "evidence"))));
        time("train and match", workspace.control()::run);
        Run run = read(() -> workspace.runs().current().get());
        System.out.println(
                "  of which training " + run.millis() + " ms; " + run.metrics().values());
        for (String page : PAGES) {
            time("show " + page, () -> workspace.page().set(page));
            time(
                    "  move the threshold",
                    () -> workspace
                            .results()
                            .threshold()
                            .set(workspace.results().threshold().get() + 0.01));
        }
        showPage("Clusters");
        dialogs.willChoose(folder.resolve("work.likeness"));
        time("save the project", workbench.session().saving()::saveAs);
        cancel("training and matching", workspace.control()::run);
        // Not through the data's own review, which keeps what it has learned.
        cancel(
                "learning from the data alone",
                () -> workspace
                        .runs()
                        .adopt(Run.Origin.ADOPTED, "Learning", (shown, work) -> Pipeline.match(shown.dataset(), work)));
        time("learn from the data alone", workspace.runs()::learnFromData);
        probe.shutdown();
        assertThat(read(() -> workspace.notices().open())).noneMatch(notice -> notice.level() == Notices.Level.ERROR);
    }

    private void probe() {
        long sent = System.nanoTime();
        Platform.runLater(() -> longestWait.accumulateAndGet(millisSince(sent), Math::max));
    }

    private void time(String step, Runnable action) {
        longestWait.set(0);
        long started = System.nanoTime();
        act(action);
        System.out.printf("%-30s %6d ms, UI held %4d ms%n", step, millisSince(started), longestWait.get());
    }

    /** Cancels the job after longer and longer waits, until it is done before Cancel is pressed. */
    private void cancel(String step, Runnable action) throws InterruptedException {
        List<String> answers = new ArrayList<>();
        for (long wait = 300; ; wait *= 2) {
            interact(action);
            Thread.sleep(wait);
            Optional<String> stage = read(() -> workspace.jobs().running().stream()
                    .filter(Job::isNoticeable)
                    .findFirst()
                    .map(Job::description));
            if (stage.isEmpty()) {
                settle();
                break;
            }
            long pressed = System.nanoTime();
            act(workspace.jobs()::cancelAll);
            answers.add(millisSince(pressed) + " ms (" + stage.get() + ")");
        }
        System.out.println("cancel " + step + ": " + answers);
    }

    private static List<Path> files(Path task, String half) throws IOException {
        try (Stream<Path> profiles = Files.list(task.resolve(half))) {
            return Stream.concat(profiles.sorted(), Stream.of(task.resolve(half + "-truth.csv")))
                    .toList();
        }
    }

    private static long millisSince(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanos);
    }
}
