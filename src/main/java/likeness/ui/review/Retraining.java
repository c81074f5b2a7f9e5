package likeness.ui.review;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import likeness.cluster.HardRules;
import likeness.engine.Result;
import likeness.engine.ReviewSession;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.review.rulings.Answers;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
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

    private record Checkpoint(MatchResult result, int answers) {
        /** Empty until there has been a batch of answers since. */
        Optional<Change> changeTo(MatchResult later, int count) {
            return count - answers < BATCH
                    ? Optional.empty()
                    : Optional.of(new Change(answers, count, later.changeFrom(result)));
        }
    }

    private record Taught(MatchResult result, Optional<Change> change, boolean wasSurprised) {}

    private final Workspace workspace;
    private final RulingBook book;
    private final Lane lane;
    private final Refresh refresh = new Refresh(this::start);
    private final ObservableList<Change> changes = FXCollections.observableArrayList();
    private final ObservableList<Integer> surprises = FXCollections.observableArrayList();
    private @Nullable Checkpoint checkpoint;
    private Map<Long, Answer> taught = Map.of();
    private @Nullable Model taughtModel;
    private boolean isNewModel;
    private boolean isRestoredTaught;

    Retraining(Workspace workspace, RulingBook book) {
        this.workspace = workspace;
        this.book = book;
        this.lane = workspace.jobs().lane();
        workspace.data().shown().subscribe((before, now) -> restart(List.of(), List.of()));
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
                taught = answers.teaching().decided();
            }
        });
    }

    /** Oldest first. */
    ObservableList<Change> changes() {
        return changes;
    }

    /** The counts of answers at which one went against what the model, not yet taught it, was sure of. */
    ObservableList<Integer> surprises() {
        return surprises;
    }

    /** Whether that happened in the last batch or since. */
    boolean isSurprised() {
        int since = changes.isEmpty() ? 0 : changes.get(changes.size() - 1).from();
        return surprises.stream().anyMatch(count -> count > since);
    }

    /** Whether the model has yet to learn some of the answers. */
    boolean isBehind() {
        Answers answers = book.answers().get();
        return answers != null
                && workspace.runs().isTeachable()
                && !answers.teaching().decided().equals(taught);
    }

    /** Goes on from a saved project, whose model is current and whose answers are still being looked for. */
    void restore(List<Change> earlier, List<Integer> earlierSurprises, boolean wasBehind) {
        restart(earlier, earlierSurprises);
        isNewModel = false;
        isRestoredTaught = !wasBehind;
    }

    /** Retrains, unless the model already knows the answers. */
    void request() {
        refresh.request();
    }

    private void restart(List<Change> earlier, List<Integer> earlierSurprises) {
        lane.abandon();
        checkpoint = null;
        changes.setAll(earlier);
        surprises.setAll(earlierSurprises);
    }

    private Optional<Job> start() {
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        if (result == null || answers == null || !isBehind()) {
            return Optional.empty();
        }
        int count = answers.teaching().decided().size();
        changes.removeIf(change -> change.to() > count);
        surprises.removeIf(at -> at > count);
        if (checkpoint == null || checkpoint.answers() > count) {
            // A review sheet brings a whole batch at once.
            int counted = Math.max(
                    taught.size(),
                    changes.isEmpty() ? 0 : changes.get(changes.size() - 1).to());
            checkpoint = new Checkpoint(result.matched(), Math.min(counted, Math.max(0, count - 1)));
        }
        Checkpoint from = checkpoint;
        ReviewSession session = book.session().linking(result.matched().model().linkType());
        Map<Long, Answer> untaught = answers.teaching().decided();
        untaught.entrySet().removeAll(taught.entrySet());
        LabelledPairs news = new Answers(untaught, HardRules.NONE).labelled();
        Function<Work, Taught> teaching = work -> {
            MatchResult next = session.retrain(work);
            return new Taught(next, from.changeTo(next, count), result.matched().isContradictedBy(news, work));
        };
        return Optional.of(lane.run("Learning from your answers", teaching, done -> {
            if (workspace.runs().isTeachable()) {
                if (done.wasSurprised()) {
                    surprises.add(count);
                }
                done.change().ifPresent(change -> {
                    checkpoint = new Checkpoint(done.result(), count);
                    changes.add(change);
                });
                taught = answers.teaching().decided();
                taughtModel = done.result().model();
                workspace.runs().adoptLearned(done.result());
            }
        }));
    }
}
