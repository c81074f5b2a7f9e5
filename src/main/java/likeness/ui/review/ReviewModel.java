package likeness.ui.review;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import likeness.engine.Cut;
import likeness.engine.Result;
import likeness.engine.ReviewSession;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Moves;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.SpotCheck;
import likeness.truth.Answer;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Job;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The question on the Review page. After each answer the next is chosen anew, off the UI thread and without waiting for
 * the model to be retrained. A new result never changes the question that is being read.
 */
final class ReviewModel {
    /** What a question follows from: the answers and rules, the link type and, if answers do not teach it, the model. */
    private record Basis(Answers answers, LinkType linkType, Optional<Model> untaught) {}

    private final Workspace workspace;
    private final RulingBook book;
    private final Retraining retraining;
    private final Settling settling;
    private final Lane choosing;
    private final Lane sampling;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final BooleanProperty checking = new SimpleBooleanProperty();

    private final ObjectProperty<@Nullable Comparison> question = new SimpleObjectProperty<>();
    private final BooleanProperty outdated = new SimpleBooleanProperty();
    private final BooleanProperty exhausted = new SimpleBooleanProperty();
    private @Nullable Basis basis;

    /** Choosing under a model that answers do not teach sorts all its links, so those questions are chosen ahead. */
    private long[] waiting = new long[0];

    ReviewModel(Workspace workspace, RulingBook book) {
        this.workspace = workspace;
        this.book = book;
        this.retraining = new Retraining(workspace, book);
        this.settling = new Settling(workspace, retraining, showing);
        this.choosing = workspace.jobs().lane();
        this.sampling = workspace.jobs().lane();
        checking.subscribe((before, now) -> clear());
        workspace.data().shown().subscribe((before, now) -> sampling.abandon());
        Stream.of(showing, checking, workspace.results().result(), book.answers())
                .forEach(source -> source.subscribe((before, now) -> advance()));
        // A spot check's verdicts are learned once the user is back at the questions.
        Stream.of(showing, checking, book.answers())
                .forEach(source -> source.subscribe((before, now) -> {
                    if (showing.get() && !checking.get()) {
                        retraining.request();
                    }
                }));
    }

    BooleanProperty showing() {
        return showing;
    }

    /** Whether the questions are those of the spot check. */
    BooleanProperty checking() {
        return checking;
    }

    ObservableValue<SpotCheck> spotCheck() {
        return workspace.job().spotCheck();
    }

    ReadOnlyObjectProperty<@Nullable Comparison> question() {
        return question;
    }

    /** Whether the question is over, and stays in view only until the next has been chosen. It takes no answer. */
    ReadOnlyBooleanProperty outdated() {
        return outdated;
    }

    ReadOnlyObjectProperty<Progress> progress() {
        return settling.progress();
    }

    /** Whether the model has no doubts left to ask about. */
    ReadOnlyBooleanProperty exhausted() {
        return exhausted;
    }

    Retraining retraining() {
        return retraining;
    }

    Optional<SpotCheck.Tally> tally() {
        return Optional.ofNullable(book.answers().get())
                .map(answers -> spotCheck().getValue().tally(answers, book.finder()));
    }

    void answer(Answer answer) {
        Comparison asked = question.get();
        if (asked != null && !outdated.get()) {
            if (answer == Answer.SAME) {
                tellIfBlocked(asked.pair());
            }
            book.give(Map.of(asked.pair(), answer));
            // After an undo, the answer may repeat an earlier one, which changes nothing in the book.
            if (!outdated.get() && asked.equals(question.get())) {
                basis = null;
                advance();
            }
        }
    }

    /** Takes back the last answer, and asks its question again. */
    void undo() {
        book.undo().ifPresent(pair -> {
            if (!checking.get()) {
                choosing.abandon();
                ask(Optional.of(pair));
            }
        });
    }

    /** Draws a new sample from the clusters as they are now. */
    void startSpotCheck() {
        Cut cut = workspace.results().cut().get();
        if (cut != null && book.answers().get() != null) {
            long seed = 31L * spotCheck().getValue().hashCode()
                    + book.rulings().steps().size();
            ProfileFinder finder = book.finder();
            sampling.run(
                    "Drawing a sample",
                    work -> SpotCheck.draw(
                            cut.matched().scoring().links(), cut.clusters(), cut.threshold(), seed, finder),
                    drawn -> {
                        workspace.job().change(job -> job.withSpotCheck(drawn));
                        checking.set(true);
                        advance();
                    });
        }
    }

    /** The two rows will join, but not with all that they stand with now. */
    private void tellIfBlocked(long pair) {
        Cut cut = workspace.results().cut().get();
        Answers answers = book.answers().get();
        List<Long> blocking =
                cut == null || answers == null ? List.of() : Moves.blocking(cut.clusters(), pair, answers);
        if (answers != null && !blocking.isEmpty()) {
            workspace
                    .notices()
                    .warn("The clusters of " + book.finder().dataset().nameOfPair(pair)
                            + " cannot merge whole, since you said earlier that:\n" + book.quote(blocking, answers)
                            + "\nChange that under All answers if it was wrong.");
        }
    }

    /** Brings the question up to date, if what it follows from has changed. */
    private void advance() {
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        if (result == null || answers == null) {
            clear();
        } else if (checking.get()) {
            ask(tally().flatMap(tally -> tally.open().stream().findFirst()));
        } else if (showing.get()) {
            boolean isTeachable = workspace.runs().isTeachable();
            Model model = result.matched().model();
            Basis now = new Basis(answers, model.linkType(), isTeachable ? Optional.empty() : Optional.of(model));
            if (basis == null || !basis.untaught().equals(now.untaught())) {
                waiting = new long[0];
            }
            if (!now.equals(basis)) {
                basis = now;
                choose(result, isTeachable);
            }
        }
    }

    private void choose(Result result, boolean isTeachable) {
        ReviewSession session = book.session().linking(result.matched().model().linkType());
        Optional<Long> ready = session.next(waiting);
        if (ready.isPresent()) {
            ask(ready);
            return;
        }
        outdated.set(true);
        Job job = choosing.run(
                "Choosing a question",
                work -> isTeachable ? session.questions(work) : session.questionsOn(result.matched()),
                chosen -> {
                    waiting = isTeachable ? new long[0] : chosen;
                    Optional<Long> next = session.next(chosen);
                    exhausted.set(next.isEmpty());
                    ask(next);
                });
        // After a failure or Cancel, coming back to the page tries again.
        job.whenEnded(() -> {
            if (!job.isAbandoned() && outdated.get()) {
                clear();
            }
        });
    }

    private void ask(Optional<Long> pair) {
        Result result = workspace.results().result().get();
        Comparison asked = question.get();
        if (result == null || pair.isEmpty()) {
            question.set(null);
        } else if (asked == null || asked.pair() != pair.get()) {
            exhausted.set(false);
            question.set(Comparison.of(result.matched().dataset(), pair.get()));
        }
        outdated.set(false);
    }

    private void clear() {
        choosing.abandon();
        basis = null;
        exhausted.set(false);
        ask(Optional.empty());
    }
}
