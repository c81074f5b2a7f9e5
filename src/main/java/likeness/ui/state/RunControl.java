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
import likeness.ga.Generation;
import likeness.lab.run.Course;
import likeness.lab.run.Run;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Provenance;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Training;
import likeness.match.MatchResult;
import likeness.work.InputException;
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
    public record Progress(int number, Settings settings, Course course, Map<String, Double> importance) {}

    private record Finished(Course course, long millis, long millisWithMatching, Result result) {}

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
        OpenData data = Objects.requireNonNull(workspace.data().training().get());
        Provenance made = run.model().provenance().orElseThrow();
        Function<Work, Boolean> replay = work -> {
            if (!made.describes(data.dataset())) {
                throw new InputException(run.name() + " was trained on other data than " + data.name()
                        + " holds now, so it cannot be replayed.");
            }
            Training training = data.trainer().start(made.settings(), work);
            int generations = run.course().history().size();
            for (int done = 0; done < generations && !training.isDone(); done++) {
                work.report("Generation " + (done + 1), (double) done / generations);
                training.step();
            }
            return run.agreesWith(Course.of(training), training.finish());
        };
        workspace.jobs().run("Replaying " + run.name(), replay, agrees -> {
            if (agrees) {
                workspace.notices().tell("Replayed " + run.name() + ": every generation and the model are the same.");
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
        OpenData data = Objects.requireNonNull(workspace.data().training().get());
        OpenData shown = Objects.requireNonNull(workspace.data().shown().get());
        int number = workspace.runs().nextNumber();
        Function<Work, Finished> task = work -> {
            data.trainer().prepare(settings.kind(), work);
            long started = System.nanoTime();
            Training training = data.trainer().start(settings, work);
            breed(
                    training,
                    pace,
                    work,
                    () -> watcher.accept(new Progress(number, settings, Course.of(training), training.importance())));
            Model model = training.finish();
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started - pace.heldNanos());
            Result result = Result.of(shown, MatchResult.of(shown.dataset(), model, work), work);
            long withMatching = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started - pace.heldNanos());
            return new Finished(Course.of(training), millis, withMatching, result);
        };
        return workspace.jobs().run("Training", task, finished -> {
            wasQuick.put(settings.kind(), finished.millisWithMatching() <= QUICK_MILLIS);
            progress.set(null);
            workspace.runs().addTrained(origin, finished.course(), finished.millis(), finished.result());
        });
    }

    private static void breed(Training training, Gate pace, Work work, Runnable show) {
        Settings settings = training.settings();
        boolean onBudget = !settings.isAuto(Setting.EVALUATIONS);
        long generations = settings.whole(Setting.GENERATIONS);
        long shownAt = System.nanoTime();
        while (!training.isDone() && pace.pass(work)) {
            Generation last = training.step();
            work.report(
                    "Generation " + last.number() + (onBudget ? "" : " of " + generations),
                    Math.max(
                            (double) last.number() / generations,
                            onBudget ? (double) last.evaluations() / settings.whole(Setting.EVALUATIONS) : 0));
            if (pace.isShut() || System.nanoTime() - shownAt > REDRAW_NANOS) {
                show.run();
                shownAt = System.nanoTime();
            }
        }
    }
}
