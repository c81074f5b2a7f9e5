package likeness.ui.state;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.lab.run.Course;
import likeness.lab.run.Run;
import likeness.learn.ModelKind;
import likeness.learn.Provenance;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Runs, pauses, steps and stops training, and runs again by itself while a setting moves and runs are quick. */
public final class RunControl {
    /** What the buttons can do. */
    public enum State {
        IDLE,
        RUNNING,
        PAUSED
    }

    /** The run under way, as far as it has come. */
    public record Progress(
            int number, Settings settings, String dataHash, Course course, Map<String, Double> importance) {}

    private record Finished(Engine.Trained trained, long millis, long millisWithMatching, Result result) {}

    private static final long QUICK_MILLIS = 1000;
    private static final int SMALL_PROFILES = 200;
    private static final long REDRAW_NANOS = 30_000_000;

    private final Workspace workspace;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.IDLE);
    private final ObjectProperty<@Nullable Progress> progress = new SimpleObjectProperty<>();
    private final BooleanProperty liveSettings = new SimpleBooleanProperty(true);
    private final Map<ModelKind, Boolean> wasQuick = new EnumMap<>(ModelKind.class);
    private Gate gate = new Gate(true);
    private @Nullable Job job;
    private @Nullable Job preview;

    RunControl(Workspace workspace) {
        this.workspace = workspace;
        workspace.data().training().subscribe(this::abandon);
    }

    public ReadOnlyObjectProperty<State> state() {
        return state;
    }

    public ReadOnlyObjectProperty<@Nullable Progress> progress() {
        return progress;
    }

    public BooleanProperty liveSettings() {
        return liveSettings;
    }

    /** Starts a run, or goes on with a paused one. */
    public void run() {
        if (state.get() == State.IDLE) {
            start(State.RUNNING);
        } else {
            gate.resume();
            state.set(State.RUNNING);
        }
    }

    public void runOrPause() {
        if (state.get() == State.RUNNING) {
            pause();
        } else {
            run();
        }
    }

    void pause() {
        if (state.get() == State.RUNNING) {
            gate.pause();
            state.set(State.PAUSED);
        }
    }

    /** Breeds one more generation and pauses. */
    public void step() {
        switch (state.get()) {
            case IDLE -> start(State.PAUSED);
            case RUNNING -> pause();
            case PAUSED -> gate.step();
        }
    }

    /** Ends the run and keeps the best model so far. Before the first generation there is none to keep. */
    public void stop() {
        gate.stop();
        if (job != null && progress.get() == null) {
            job.cancel();
        }
    }

    /** Says that the user has changed a setting. */
    public void settingMoved() {
        Settings settings = workspace.settings().get();
        if (!liveSettings.get() || state.get() != State.IDLE || preview != null) {
            return;
        }
        // On a small set, another kind of model is presumed to be quick too.
        boolean isSmall = Stream.of(
                        workspace.data().training().get(),
                        workspace.data().shown().get())
                .allMatch(set -> set != null && set.dataset().size() <= SMALL_PROFILES);
        if (wasQuick.getOrDefault(
                settings.kind(), isSmall && !workspace.runs().all().isEmpty())) {
            Job started = train(settings, Run.Origin.PREVIEW, new Gate(true), each -> {});
            preview = started.whenEnded(() -> {
                preview = null;
                if (!started.isAbandoned()
                        && !settings.equals(workspace.settings().get())) {
                    settingMoved();
                }
            });
        }
    }

    /** Trains again with a run's settings and seed, and says whether every number came out the same. */
    public void replay(Run run) {
        ProfileSet data = Objects.requireNonNull(workspace.data().training().get());
        Provenance made = run.model().provenance().orElseThrow();
        workspace
                .jobs()
                .run("Replaying " + run.name(), work -> Engine.quiet(work).replay(data, run), agrees -> {
                    if (agrees) {
                        workspace
                                .notices()
                                .tell("Replayed " + run.name() + ": every generation and the model are the same.");
                    } else {
                        workspace
                                .notices()
                                .warn("The replay of " + run.name() + " gave other numbers. The truth has changed"
                                        + " since, or the run was made by another version (" + made.version() + ").");
                    }
                });
    }

    private void abandon() {
        wasQuick.clear();
        Stream.of(job, preview).filter(Objects::nonNull).forEach(Job::abandon);
    }

    private void start(State first) {
        if (preview != null) {
            preview.abandon();
        }
        // The Data page would show nothing of the run.
        if (workspace.page().get().equals("Data")) {
            workspace.page().set("Training");
        }
        Gate opened = new Gate(first == State.RUNNING);
        gate = opened;
        job = train(
                        workspace.settings().get(),
                        Run.Origin.TRAINED,
                        opened,
                        workspace.jobs().coalesced(progress::set))
                .whenEnded(() -> {
                    job = null;
                    progress.set(null);
                    state.set(State.IDLE);
                });
        state.set(first);
    }

    private Job train(Settings settings, Run.Origin origin, Gate pace, Consumer<Progress> watcher) {
        ProfileSet data = Objects.requireNonNull(workspace.data().training().get());
        ProfileSet shown = Objects.requireNonNull(workspace.data().shown().get());
        int number = workspace.runs().nextNumber();
        Function<Work, Finished> task = work -> {
            data.trainer().prepare(settings.kind(), work);
            long started = System.nanoTime();
            Engine engine = Engine.quiet(work);
            Engine.Trained trained = engine.train(
                    data,
                    settings,
                    paced(
                            pace,
                            work,
                            training -> watcher.accept(new Progress(
                                    number,
                                    settings,
                                    training.provenance().dataHash(),
                                    Course.of(training),
                                    training.importance()))));
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started - pace.heldNanos());
            Result result = engine.evaluate(shown, trained.model());
            long withMatching = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started - pace.heldNanos());
            return new Finished(trained, millis, withMatching, result);
        };
        return workspace.jobs().run("Training", task, finished -> {
            wasQuick.put(settings.kind(), finished.millisWithMatching() <= QUICK_MILLIS);
            progress.set(null);
            workspace.runs().addTrained(origin, finished.trained(), finished.millis(), finished.result());
        });
    }

    /** Holds a run at the gate, and shows it when it pauses and otherwise no more often than a screen redraws. */
    private static Training.Pace paced(Gate gate, Work work, Consumer<Training> show) {
        return new Training.Pace() {
            private long shownAt = System.nanoTime();

            @Override
            public boolean goesOn(Training training) {
                return gate.pass(work);
            }

            @Override
            public void afterGeneration(Training training) {
                if (gate.isShut() || System.nanoTime() - shownAt > REDRAW_NANOS) {
                    show.accept(training);
                    shownAt = System.nanoTime();
                }
            }
        };
    }
}
