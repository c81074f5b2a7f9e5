package likeness.ui.review;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import likeness.engine.Cut;
import likeness.match.Trust;
import likeness.ui.state.Job;
import likeness.ui.state.Refresh;
import likeness.ui.state.Workspace;

/** Keeps the review's {@link Progress} in step with the answers, the result and the threshold. */
final class Settling {
    private final Workspace workspace;
    private final Retraining retraining;
    private final ObservableBooleanValue showing;
    private final Refresh judging = new Refresh(this::judge);
    private final ObjectProperty<Progress> progress;
    private Optional<Trust> trust = Optional.empty();

    Settling(Workspace workspace, Retraining retraining, ObservableBooleanValue showing) {
        this.workspace = workspace;
        this.retraining = retraining;
        this.showing = showing;
        this.progress = new SimpleObjectProperty<>(now());
        Stream.of(showing, workspace.results().cut())
                .forEach(source -> source.subscribe((before, now) -> judging.request()));
        // Every batch is followed by a new cut. Until that is judged, the trust is of the model before.
        retraining.changes().subscribe(() -> show(Optional.empty()));
        retraining.surprises().subscribe(() -> show(trust));
    }

    ReadOnlyObjectProperty<Progress> progress() {
        return progress;
    }

    private Optional<Job> judge() {
        Cut cut = workspace.results().cut().get();
        if (cut == null || !showing.get() || !Progress.needsTrust(retraining.changes())) {
            show(Optional.empty());
            return Optional.empty();
        }
        return Optional.of(workspace
                .jobs()
                .runUnseen(
                        work -> cut.matched().trust(cut.clusters(), cut.threshold()), done -> show(Optional.of(done))));
    }

    private void show(Optional<Trust> judged) {
        trust = judged;
        progress.set(now());
    }

    private Progress now() {
        return Progress.of(retraining.changes(), retraining.isSurprised(), trust);
    }
}
