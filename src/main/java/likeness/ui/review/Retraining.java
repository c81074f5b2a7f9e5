package likeness.ui.review;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.engine.Result;
import likeness.engine.ReviewSession;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.review.rulings.Answers;
import likeness.truth.Answer;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.Refresh;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Teaches the answers to the model that was learned from the data alone, and measures how much they change. */
final class Retraining {
    static final int BATCH = 10;

    /** The share of the matched pairs that changed between two counts of answers. */
    record Change(int from, int to, double share) {}

    private record Checkpoint(MatchResult result, int answers) {}

    private record Taught(MatchResult result, Optional<Change> change) {}

    private final Workspace workspace;
    private final RulingBook book;
    private final Lane lane;
    private final Refresh refresh = new Refresh(this::start);
    private final ObservableList<Change> changes = FXCollections.observableArrayList();
    private @Nullable Checkpoint checkpoint;
    private Map<Long, Answer> taught = Map.of();
    private @Nullable Model taughtModel;
    private boolean isNewModel;
    private boolean isRestoredTaught;

    Retraining(Workspace workspace, RulingBook book) {
        this.workspace = workspace;
        this.book = book;
        this.lane = workspace.jobs().lane();
        workspace.data().shown().subscribe((before, now) -> restart(List.of()));
        workspace.results().model().subscribe(model -> {
            if (workspace.runs().isTeachable() && !Objects.equals(model, taughtModel)) {
                taughtModel = model;
                taught = Map.of();
                checkpoint = null;
                isNewModel = true;
            }
        });
        // What is learned afresh, as after a column's correction, is taught the earlier answers at once.
        workspace.results().result().subscribe(result -> {
            if (result != null && isNewModel) {
                isNewModel = false;
                request();
            }
        });
        book.answers().subscribe(answers -> {
            if (answers != null && isRestoredTaught) {
                isRestoredTaught = false;
                taught = answers.decided();
            }
        });
    }

    /** Oldest first. */
    ObservableList<Change> changes() {
        return changes;
    }

    /** Whether the model has yet to learn some of the answers. */
    boolean isBehind() {
        Answers answers = book.answers().get();
        return answers != null
                && workspace.runs().isTeachable()
                && !answers.decided().equals(taught);
    }

    /** Goes on from a saved project, whose model is current and whose answers are still being looked for. */
    void restore(List<Change> earlier, boolean wasBehind) {
        restart(earlier);
        isNewModel = false;
        isRestoredTaught = !wasBehind;
    }

    /** Retrains, unless the model already knows the answers. */
    void request() {
        refresh.request();
    }

    private void restart(List<Change> earlier) {
        lane.abandon();
        checkpoint = null;
        changes.setAll(earlier);
    }

    private Optional<Job> start() {
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        if (result == null || answers == null || !isBehind()) {
            return Optional.empty();
        }
        int count = answers.decided().size();
        changes.removeIf(change -> change.to() > count);
        if (checkpoint == null || checkpoint.answers() > count) {
            checkpoint = new Checkpoint(result.matched(), Math.max(0, count - 1));
        }
        Checkpoint from = checkpoint;
        ReviewSession session = book.session().linking(result.matched().model().linkType());
        return Optional.of(lane.run("Learning from your answers", work -> teach(session, count, from, work), done -> {
            if (workspace.runs().isTeachable()) {
                done.change().ifPresent(change -> {
                    checkpoint = new Checkpoint(done.result(), count);
                    changes.add(change);
                });
                taught = answers.decided();
                taughtModel = done.result().model();
                workspace.runs().adoptLearned(done.result());
            }
        }));
    }

    private static Taught teach(ReviewSession session, int count, Checkpoint from, Work work) {
        MatchResult taught = session.retrain(work);
        return new Taught(
                taught,
                count - from.answers() < BATCH
                        ? Optional.empty()
                        : Optional.of(new Change(from.answers(), count, taught.changeFrom(from.result()))));
    }
}
