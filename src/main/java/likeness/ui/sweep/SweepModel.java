package likeness.ui.sweep;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.experiment.sweep.Measure;
import likeness.experiment.sweep.Preset;
import likeness.experiment.sweep.Sweep;
import likeness.experiment.sweep.SweepResult;
import likeness.experiment.sweep.Variant;
import likeness.profile.LabelledData;
import likeness.training.Settings;
import likeness.ui.page.Formats;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.OpenData;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** The Sweep page's state: the plan, the sweep under way or last run, and what is found in it. */
final class SweepModel {
    /** A sweep's runs, and the training set that they were made on. */
    record Outcome(String dataName, String dataKey, SweepResult result) {}

    /** What a project file holds. */
    record Saved(Draft draft, Lens lens, @Nullable Outcome outcome) {
        static final Saved NOTHING = new Saved(Draft.FIRST, Lens.FIRST, null);
    }

    private final Workspace workspace;
    private final Lane ranking;
    private final ObjectProperty<Draft> draft = new SimpleObjectProperty<>(Draft.FIRST);
    private final ObjectProperty<Lens> lens = new SimpleObjectProperty<>(Lens.FIRST);
    private final ObjectProperty<@Nullable Findings> findings = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Job> job = new SimpleObjectProperty<>();
    private volatile Lens lensForWorkers = Lens.FIRST;
    private @Nullable Outcome outcome;

    SweepModel(Workspace workspace) {
        this.workspace = workspace;
        this.ranking = workspace.jobs().lane();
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

    /** The name of the set that the findings come from, if it is no longer the training set. */
    Optional<String> otherData() {
        OpenData open = workspace.data().training().get();
        return Optional.ofNullable(outcome)
                .filter(made -> open == null || !open.key().equals(made.dataKey()))
                .map(Outcome::dataName);
    }

    /** Puts the preset in the plan and the paper's settings in the sidebar, and runs it. */
    void run(Preset preset) {
        workspace.settings().set(preset.plan().base());
        draft.set(Draft.of(preset.plan()));
        lens.set(Lens.FIRST.by(Preset.MEASURE));
        run();
    }

    void run() {
        OpenData data = workspace.data().training().get();
        if (data == null || job.get() != null) {
            return;
        }
        Draft typed = draft.get();
        Settings base = workspace.settings().get();
        Optional<LabelledData> test =
                Optional.ofNullable(workspace.data().test().get()).flatMap(OpenData::labelled);
        if (!typed.holdsBack() && lens.get().measure().isHeldBack()) {
            lens.set(lens.get().by(Measure.LOSS));
        }
        Consumer<Findings> soFar = workspace.jobs().coalesced(found -> showSoFar(data, found));
        Function<Work, SweepResult> task = work -> {
            Sweep sweep = new Sweep(typed.plan(base), data.trainer(), test);
            Throttle throttle = new Throttle();
            return sweep.run(
                    work, () -> throttle.runIfDue(() -> soFar.accept(Findings.of(sweep.soFar(), lensForWorkers))));
        };
        Job started = workspace.jobs().run("Sweeping", task, result -> finish(data, result));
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
        return new Saved(draft.get(), lens.get(), outcome);
    }

    void restore(Saved saved) {
        Optional.ofNullable(job.get()).ifPresent(Job::abandon);
        job.set(null);
        ranking.abandon();
        outcome = saved.outcome();
        findings.set(null);
        draft.set(saved.draft());
        lens.set(saved.lens());
        rank();
    }

    private void showSoFar(OpenData data, Findings found) {
        if (job.get() != null && found.lens().equals(lens.get())) {
            ranking.abandon();
            outcome = new Outcome(data.name(), data.key(), found.ranking().result());
            findings.set(found);
        }
    }

    /** A sweep that was cancelled before its first run leaves the earlier results as they were. */
    private void finish(OpenData data, SweepResult result) {
        workspace
                .notices()
                .tell("Finished " + Formats.count(result.finished()) + " of "
                        + Formats.count(result.plan().runs(), "run") + ".");
        if (!result.runs().isEmpty()) {
            outcome = new Outcome(data.name(), data.key(), result);
            workspace.markChanged();
            rank();
        }
    }

    private void rank() {
        if (outcome != null) {
            SweepResult result = outcome.result();
            Lens through = lens.get();
            ranking.run("Ranking the sweep", work -> Findings.of(result, through), findings::set);
        }
    }
}
