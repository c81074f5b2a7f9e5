package likeness.ui.state;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.spi.Operator;
import likeness.work.Plugins;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Runs work off the UI thread. The status bar shows its progress and Cancel, and a failure becomes a notice. */
public final class Jobs {
    private final Executor uiThread;
    private final Notices notices;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> readOnlyRunning = FXCollections.unmodifiableObservableList(running);
    private final Executor background = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "likeness-job");
        thread.setDaemon(true);
        return thread;
    });

    private final ObjectProperty<Plugins> plugins = new SimpleObjectProperty<>(Plugins.NONE);

    public Jobs(Executor uiThread, Notices notices) {
        this.uiThread = uiThread;
        this.notices = notices;
    }

    /** Starts the task, and gives its result to {@code onDone} on the UI thread. */
    public <T> Job run(String title, Function<Work, T> task, Consumer<T> onDone) {
        Job job = new Job(title, plugins.get());
        running.add(job);
        background.execute(() -> {
            Runnable delivery = attempt(() -> task.apply(job.work()), onDone);
            uiThread.execute(() -> finish(job, delivery));
        });
        return job;
    }

    /** Starts a task that has no result. */
    public Job perform(String title, Consumer<Work> task, Runnable onDone) {
        return run(
                title,
                work -> {
                    task.accept(work);
                    return true;
                },
                done -> onDone.run());
    }

    /** Starts housekeeping, which the status bar does not show. */
    public <T> Job runUnseen(Function<Work, T> task, Consumer<T> onDone) {
        return run("", task, onDone);
    }

    /** The operators that jobs may run, until the window closes. */
    public ReadOnlyObjectProperty<Plugins> plugins() {
        return plugins;
    }

    /** Adds the operators of a jar that the user has chosen. */
    public void loadPlugins(Path jar) {
        run("Loading " + jar.getFileName(), work -> work.plugins().with(jar), loaded -> {
            plugins.set(loaded);
            notices.inform("Selection, Crossover and Mutation now offer "
                    + String.join(", ", loaded.names(Operator.class)) + ".");
        });
    }

    /** A lane for jobs of which only the latest matters. */
    public Lane lane() {
        return new Lane(this);
    }

    /** A consumer for any thread, which passes every value to the UI thread. */
    public <T> Consumer<T> relayed(Consumer<T> onUiThread) {
        return value -> uiThread.execute(() -> onUiThread.accept(value));
    }

    /** A consumer for any thread, which passes values to the UI thread and skips those that are already outdated. */
    public <T> Consumer<T> coalesced(Consumer<T> onUiThread) {
        AtomicReference<@Nullable T> waiting = new AtomicReference<>();
        return value -> {
            if (waiting.getAndSet(value) == null) {
                uiThread.execute(() -> onUiThread.accept(Objects.requireNonNull(waiting.getAndSet(null))));
            }
        };
    }

    /** The jobs under way, oldest first. */
    public ObservableList<Job> running() {
        return readOnlyRunning;
    }

    public void cancelAll() {
        running.forEach(Job::cancel);
    }

    private <T> Runnable attempt(Supplier<T> task, Consumer<T> onDone) {
        try {
            T result = task.get();
            return () -> onDone.accept(result);
        } catch (CancellationException e) {
            return () -> notices.tell("Cancelled.");
        } catch (RuntimeException | Error e) {
            return () -> notices.fail(e);
        }
    }

    private void finish(Job job, Runnable delivery) {
        try {
            if (!job.isAbandoned()) {
                delivery.run();
            }
        } catch (RuntimeException e) {
            notices.fail(e);
        } finally {
            job.end();
            running.remove(job);
        }
    }
}
