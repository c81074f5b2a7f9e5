package likeness.ui.sweep;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.ProfileSet;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Sweep;
import likeness.lab.sweep.SweepResult;
import likeness.lab.sweep.Variant;
import likeness.learn.Settings;
import likeness.project.PackedSweep;
import likeness.truth.LabelledData;
import likeness.ui.page.Formats;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The Sweep page's state: the plan, the sweep under way or last run, and what is found in it. */
final class SweepModel {
    /**
     * What a project file holds.
     *
     * @param dataKey of the training and test sets that the runs were made on
     */
    record Saved(
            Draft draft,
            Lens lens,
            String dataKey,
            @Nullable PackedSweep runs) {
        static final Saved NOTHING = new Saved(Draft.FIRST, Lens.FIRST, "", null);
    }

    private final Workspace workspace;
    private final Lane ranking;
    private final Lane packing;
    private final ObjectProperty<Draft> draft = new SimpleObjectProperty<>(Draft.FIRST);
    private final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.FIRST);
    private final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Job> job = new SimpleObjectProperty<>();
    private volatile Lens lensForWorkers = Lens.FIRST;
    private @Nullable SweepResult result;
    private String dataKey = "";
    private Saved stored = Saved.NOTHING;

    SweepModel(Workspace workspace) {
        this.workspace = workspace;
        this.ranking = workspace.jobs().lane();
        this.packing = workspace.jobs().lane();
        lens.subscribe((before, now) -> {
            lensForWorkers = now;
            rank();
        });
    }

    ObjectProperty<Draft> draft() {
        return draft;
    }

    ObjectProperty<Lens> lens() {
        return lens;
    }

    ReadOnlyObjectProperty<@Nullable Findings> findings() {
        return findings;
    }

    BooleanBinding running() {
        return job.isNotNull();
    }

    /** Whether the data has changed since the runs were made. */
    boolean isOutdated() {
        return !dataKey.equals(keyOfOpenData());
    }

    /** Puts the preset in the plan and the paper's settings in the sidebar, and runs it. */
    void run(Preset preset) {
        workspace.settings().set(preset.plan().base());
        draft.set(Draft.of(preset.plan()));
        lens.set(Lens.FIRST.by(Preset.MEASURE));
        run();
    }

    void run() {
        ProfileSet data = workspace.data().training().get();
        if (data == null || job.get() != null) {
            return;
        }
        Draft typed = draft.get();
        Settings base = workspace.settings().get();
        String key = keyOfOpenData();
        Optional<LabelledData> test =
                Optional.ofNullable(workspace.data().test().get()).flatMap(ProfileSet::labelled);
        if (!typed.holdsBack() && lens.get().measure().isHeldBack()) {
            lens.set(lens.get().by(Measure.LOSS));
        }
        Consumer<Findings> soFar = workspace.jobs().coalesced(found -> showSoFar(key, found));
        Function<Work, SweepResult> task = work -> {
            Sweep sweep = new Sweep(typed.plan(base), data.trainer(), test);
            Throttle throttle = new Throttle();
            return sweep.run(
                    work, () -> throttle.runIfDue(() -> soFar.accept(Findings.of(sweep.soFar(), lensForWorkers))));
        };
        Job started = workspace.jobs().run("Sweeping", task, finished -> finish(key, finished));
        job.set(started.whenEnded(() -> {
            if (started.equals(job.get())) {
                job.set(null);
            }
        }));
    }

    /** Ends the sweep and keeps the runs that have finished. */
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

    Saved save() {
        return new Saved(draft.get(), lens.get(), stored.dataKey(), stored.runs());
    }

    void restore(Saved saved) {
        Optional.ofNullable(job.get()).ifPresent(Job::abandon);
        job.set(null);
        ranking.abandon();
        packing.abandon();
        stored = saved;
        result = null;
        findings.set(null);
        draft.set(saved.draft());
        lens.set(saved.lens());
        PackedSweep runs = saved.runs();
        if (runs != null) {
            packing.run("Opening the sweep", work -> runs.unpack(), unpacked -> show(saved.dataKey(), unpacked));
        }
    }

    private void showSoFar(String key, Findings found) {
        if (job.get() != null && found.lens().equals(lens.get())) {
            ranking.abandon();
            dataKey = key;
            result = found.ranking().result();
            findings.set(found);
        }
    }

    /** A sweep that was cancelled before its first run leaves the earlier results as they were. */
    private void finish(String key, SweepResult finished) {
        workspace
                .notices()
                .tell("Finished " + Formats.count(finished.finished()) + " of "
                        + Formats.count(finished.plan().runs(), "run") + ".");
        if (!finished.runs().isEmpty()) {
            show(key, finished);
            packing.run("Keeping the sweep", work -> PackedSweep.of(finished), packed -> {
                stored = new Saved(draft.get(), lens.get(), key, packed);
                workspace.markChanged();
            });
        }
    }

    private void show(String key, SweepResult runs) {
        dataKey = key;
        result = runs;
        rank();
    }

    private void rank() {
        SweepResult runs = result;
        Lens through = lens.get();
        if (runs != null) {
            ranking.run("Ranking the sweep", work -> Findings.of(runs, through), findings::set);
        }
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
