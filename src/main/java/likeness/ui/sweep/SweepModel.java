package likeness.ui.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Corrections;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Tasks;
import likeness.format.data.DataFile;
import likeness.format.data.TaskFolder;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Setup;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Task;
import likeness.lab.sweep.TaskSummary;
import likeness.lab.sweep.Variant;
import likeness.lab.tune.RaceResult;
import likeness.lab.tune.TuningPlan;
import likeness.learn.Settings;
import likeness.project.PackedSweep;
import likeness.ui.page.Formats;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The Sweep page's state: the plan, the sweep or race under way or chosen, and what is found in it. */
final class SweepModel {
    private final Workspace workspace;
    private final Lane ranking;
    private final Lane unpacking;
    private final Shelf shelf = new Shelf();
    private final ObjectProperty<Draft> draft = new SimpleObjectProperty<>(Draft.FIRST);
    private final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.FIRST);
    private final ObjectProperty<String> task = new SimpleObjectProperty<>(Findings.Focus.ALL_TASKS);
    private final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable RaceResult> race = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Job> job = new SimpleObjectProperty<>();
    private volatile Findings.Focus focus = new Findings.Focus(Lens.FIRST, Findings.Focus.ALL_TASKS);
    private List<SweepResult> results = List.of();
    private String dataKey = "";

    SweepModel(Workspace workspace) {
        this.workspace = workspace;
        this.ranking = workspace.jobs().lane();
        this.unpacking = workspace.jobs().lane();
        lens.subscribe((before, now) -> refocus());
        task.subscribe((before, now) -> refocus());
        shelf.shown().subscribe((before, now) -> showKept());
    }

    ReadOnlyObjectProperty<Draft> draft() {
        return draft;
    }

    void changeDraft(UnaryOperator<Draft> change) {
        draft.set(change.apply(draft.get()));
        workspace.markChanged();
    }

    ObjectProperty<Lens> lens() {
        return lens;
    }

    /** The name of the task that is looked at, in a sweep over several. */
    ObjectProperty<String> task() {
        return task;
    }

    Shelf shelf() {
        return shelf;
    }

    /** Set while a sweep is shown. */
    ReadOnlyObjectProperty<@Nullable Findings> findings() {
        return findings;
    }

    /** Set while a race is shown. */
    ReadOnlyObjectProperty<@Nullable RaceResult> race() {
        return race;
    }

    BooleanBinding running() {
        return job.isNotNull();
    }

    /** A sentence on what is no longer as it was when the shown runs were made; empty if all is. */
    String staleness() {
        List<String> changed = new ArrayList<>();
        if (!dataKey.isEmpty() && !dataKey.equals(keyOfOpenData())) {
            changed.add("the data");
        }
        Settings now = workspace.settings().get();
        Optional<SweepPlan> swept =
                Optional.ofNullable(findings.get()).map(found -> found.report().plan());
        Stream.concat(
                        swept.stream().map(plan -> Setup.changed(plan.base(), now, plan.axes())),
                        Stream.ofNullable(race.get())
                                .map(RaceResult::plan)
                                .map(plan -> Setup.changed(plan.base(), now, plan.axes())))
                .flatMap(List::stream)
                .forEach(setting -> changed.add(setting.title()));
        if (swept.filter(plan -> !draft.get().describes(plan)).isPresent() || hasOtherTasks()) {
            changed.add("the plan");
        }
        return changed.isEmpty() ? "" : "Changed since these runs: " + String.join(", ", changed) + ".";
    }

    /** Puts the preset in the plan and the paper's settings in the sidebar, and runs it. */
    void run(Preset preset) {
        workspace.settings().set(preset.plan().base());
        changeDraft(now -> now.replacedBy(preset.plan()));
        lens.set(Lens.FIRST.by(Preset.MEASURE).onLogScale(false));
        run();
    }

    void run() {
        Draft typed = draft.get();
        Settings base = workspace.settings().get();
        String key = keyOfPlannedData();
        Function<Work, List<Task>> tasks = plannedTasks();
        if (!typed.holdsBack() && lens.get().measure().isHeldBack()) {
            lens.set(lens.get().by(Measure.LOSS));
        }
        Consumer<Findings> soFar = workspace.jobs().coalesced(found -> showSoFar(key, found));
        start("Sweeping", work -> {
            SweepPlan plan = typed.plan(base);
            Throttle throttle = new Throttle();
            List<SweepResult> done = Engine.quiet(work)
                    .sweep(
                            plan,
                            tasks.apply(work),
                            now -> throttle.runIfDue(() -> soFar.accept(Findings.of(now.get(), focus))));
            List<PackedSweep> packed = done.stream().map(PackedSweep::of).toList();
            return () -> keep(done, new Kept(shelf.nextName("Sweep", plan.axes()), key, packed, null));
        });
    }

    /** Races the values of the plan by the measure that runs are compared by or, if that is one of training, by F1. */
    void tune() {
        Draft typed = draft.get();
        Settings base = workspace.settings().get();
        String key = keyOfPlannedData();
        Function<Work, List<Task>> tasks = plannedTasks();
        Measure measure = lens.get().measure().isHeldBack() ? lens.get().measure() : Measure.HELD_BACK_F1;
        Consumer<RaceResult> soFar = workspace.jobs().coalesced(now -> {
            if (job.get() != null && !now.candidates().isEmpty()) {
                show(key, now);
            }
        });
        start("Tuning", work -> {
            TuningPlan plan = typed.tuningPlan(base, measure);
            RaceResult done = Engine.quiet(work).tune(plan, tasks.apply(work), soFar);
            return () -> {
                if (!done.candidates().isEmpty()) {
                    shelf.add(new Kept(shelf.nextName("Race", plan.axes()), key, List.of(), done));
                    workspace.markChanged();
                }
            };
        });
    }

    /** Ends the sweep or race, and keeps the runs that have finished. */
    void cancel() {
        Optional.ofNullable(job.get()).ifPresent(Job::cancel);
    }

    /** Puts a variant's settings in the sidebar. */
    void take(Variant variant) {
        if (variant.purpose() == Variant.Purpose.EQUAL_WEIGHTS) {
            workspace.notices().tell("Equal weights involve no training, so there are no settings to take.");
        } else {
            workspace.settings().set(variant.settings());
            workspace
                    .notices()
                    .tell("The sidebar now has the settings of " + variant.name() + ". Press Run to train with them.");
        }
    }

    SavedSweeps save() {
        String shown = Optional.ofNullable(shelf.shown().get()).map(Kept::name).orElse("");
        return new SavedSweeps(draft.get(), lens.get(), List.copyOf(shelf.all()), shown);
    }

    void restore(SavedSweeps saved) {
        Optional.ofNullable(job.get()).ifPresent(Job::abandon);
        job.set(null);
        clear();
        draft.set(saved.draft());
        lens.set(saved.lens());
        shelf.restore(saved.sweeps(), saved.shown());
    }

    /** The task gives what the UI thread then does. If that keeps nothing, the earlier results come back. */
    private void start(String title, Function<Work, Runnable> task) {
        if (job.get() != null) {
            return;
        }
        Optional<Kept> earlier = Optional.ofNullable(shelf.shown().get());
        Job started = workspace.jobs().run(title, task, Runnable::run);
        job.set(started.whenEnded(() -> {
            if (started.equals(job.get())) {
                job.set(null);
                if (earlier.equals(Optional.ofNullable(shelf.shown().get()))) {
                    showKept();
                }
            }
        }));
    }

    /** What opens the planned data, on any thread. */
    private Function<Work, List<Task>> plannedTasks() {
        List<String> folders = draft.get().scope().tasks();
        Optional<ProfileSet> training =
                Optional.ofNullable(workspace.data().training().get());
        Optional<ProfileSet> test = Optional.ofNullable(workspace.data().test().get());
        Consumer<String> warnings =
                workspace.jobs().relayed(warning -> workspace.notices().warn(warning));
        return work -> folders.isEmpty()
                ? List.of(Tasks.of(
                        training.orElseThrow(
                                () -> new InputException("There is no data. Open some, or add the folder of a task.")),
                        test))
                : Tasks.open(
                        folders.stream().map(Path::of).map(TaskFolder::of).toList(),
                        (engine, files) ->
                                engine.open(files.stream().map(DataFile::of).toList(), Corrections.NONE),
                        work,
                        warnings);
    }

    private void keep(List<SweepResult> done, Kept kept) {
        int finished = done.stream().mapToInt(SweepResult::finished).sum();
        int planned = done.size() * done.get(0).plan().runs();
        workspace.notices().tell("Finished " + Formats.count(finished) + " of " + Formats.count(planned, "run") + ".");
        if (done.stream().anyMatch(result -> !result.runs().isEmpty())) {
            shelf.add(finished < planned ? kept.named(kept.name() + " (incomplete)") : kept);
            // The results are at hand, so they need no unpacking.
            unpacking.abandon();
            show(kept.dataKey(), done);
            workspace.markChanged();
        }
    }

    private void showKept() {
        Kept kept = shelf.shown().get();
        if (kept == null) {
            clear();
        } else if (kept.race() != null) {
            show(kept.dataKey(), kept.race());
        } else {
            unpacking.run(
                    "Opening the sweep",
                    work -> kept.tasks().stream().map(PackedSweep::unpack).toList(),
                    unpacked -> show(kept.dataKey(), unpacked));
        }
    }

    private void showSoFar(String key, Findings found) {
        if (job.get() != null && found.focus().equals(focus)) {
            ranking.abandon();
            unpacking.abandon();
            dataKey = key;
            results = found.report().tasks().stream().map(Ranking::result).toList();
            race.set(null);
            findings.set(found);
        }
    }

    private void show(String key, List<SweepResult> runs) {
        dataKey = key;
        results = runs;
        race.set(null);
        rank();
    }

    private void show(String key, RaceResult tuning) {
        ranking.abandon();
        unpacking.abandon();
        dataKey = key;
        results = List.of();
        findings.set(null);
        race.set(tuning);
    }

    private void clear() {
        ranking.abandon();
        unpacking.abandon();
        results = List.of();
        findings.set(null);
        race.set(null);
    }

    private void refocus() {
        focus = new Findings.Focus(lens.get(), task.get());
        rank();
    }

    private void rank() {
        List<SweepResult> runs = results;
        Findings.Focus now = focus;
        if (!runs.isEmpty()) {
            ranking.run("Ranking the sweep", work -> Findings.of(runs, now), findings::set);
        }
    }

    private boolean hasOtherTasks() {
        Stream<TaskSummary> shown = Stream.concat(
                results.stream().flatMap(result -> result.summary().stream()),
                Stream.ofNullable(race.get()).flatMap(tuning -> tuning.tasks().stream()));
        return !shown.filter(TaskSummary::isFolder)
                .map(TaskSummary::name)
                .toList()
                .equals(draft.get().scope().tasks().stream()
                        .map(Draft.Scope::nameOf)
                        .toList());
    }

    private String keyOfPlannedData() {
        return draft.get().scope().tasks().isEmpty() ? keyOfOpenData() : "";
    }

    private String keyOfOpenData() {
        return Stream.of(
                        workspace.data().training().get(),
                        workspace.data().test().get())
                .filter(Objects::nonNull)
                .map(ProfileSet::key)
                .collect(Collectors.joining("-"));
    }
}
