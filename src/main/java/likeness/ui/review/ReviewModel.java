package likeness.ui.review;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Cut;
import likeness.engine.Result;
import likeness.engine.ReviewSession;
import likeness.review.rulings.Answers;
import likeness.review.rulings.SpotCheck;
import likeness.truth.Answer;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Lane;
import likeness.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The question on the Review page. Questions are chosen ahead, off the UI thread, so the next one is there at once; a
 * new result changes those that wait, never the one that is being read.
 */
final class ReviewModel {
    static final int SPOT_CHECK_SIZE = 50;

    private final Workspace workspace;
    private final RulingBook book;
    private final Retraining retraining;
    private final Lane choosing;
    private final BooleanProperty showing = new SimpleBooleanProperty();
    private final BooleanProperty checking = new SimpleBooleanProperty();
    private final ObjectProperty<SpotCheck> spotCheck = new SimpleObjectProperty<>(SpotCheck.NONE);
    private final ObjectProperty<@Nullable Comparison> question = new SimpleObjectProperty<>();
    private final BooleanProperty exhausted = new SimpleBooleanProperty();
    private long[] waiting = new long[0];

    ReviewModel(Workspace workspace, RulingBook book) {
        this.workspace = workspace;
        this.book = book;
        this.retraining = new Retraining(workspace, book);
        this.choosing = workspace.jobs().lane();
        showing.subscribe((before, now) -> choose());
        checking.subscribe((before, now) -> {
            question.set(null);
            advance();
        });
        workspace.results().result().subscribe((before, now) -> choose());
        book.answers().subscribe((before, now) -> {
            advance();
            if (before == null || question.get() == null) {
                choose();
            }
        });
        // Corrections on another page, and a spot check's verdicts, are learned once the user is back at the questions.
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

    ObjectProperty<SpotCheck> spotCheck() {
        return spotCheck;
    }

    ReadOnlyObjectProperty<@Nullable Comparison> question() {
        return question;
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
                .map(answers -> spotCheck.get().tally(answers, book.finder()));
    }

    void answer(Answer answer) {
        Comparison asked = question.get();
        if (asked != null) {
            book.give(Map.of(asked.pair(), answer));
            // After an undo, the answer may repeat an earlier one, which changes nothing in the book.
            advance();
        }
    }

    /** Takes back the last answer, and asks its question again. */
    void undo() {
        Result result = workspace.results().result().get();
        book.undo().ifPresent(pair -> {
            if (!checking.get() && result != null) {
                question.set(Comparison.of(result.matched().dataset(), pair));
            }
        });
    }

    /** Draws a new sample from the clusters as they are now. */
    void startSpotCheck() {
        Cut cut = workspace.results().cut().get();
        if (cut != null && book.answers().get() != null) {
            long seed =
                    31L * spotCheck.get().hashCode() + book.rulings().steps().size();
            spotCheck.set(SpotCheck.draw(cut.clusters(), SPOT_CHECK_SIZE, seed, book.finder()));
            workspace.markChanged();
            checking.set(true);
            advance();
        }
    }

    private void choose() {
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        choosing.abandon();
        if (result == null || answers == null) {
            waiting = new long[0];
            exhausted.set(false);
            advance();
        } else if (showing.get()) {
            ReviewSession session =
                    book.session().linking(result.matched().model().linkType());
            boolean isTeachable = workspace.runs().isTeachable();
            choosing.run(
                    "Choosing questions",
                    work -> isTeachable ? session.questions(work) : session.questionsOn(result.matched()),
                    chosen -> {
                        waiting = chosen;
                        exhausted.set(chosen.length == 0);
                        advance();
                    });
        }
    }

    private void advance() {
        Result result = workspace.results().result().get();
        Answers answers = book.answers().get();
        if (result == null || answers == null) {
            question.set(null);
            return;
        }

        Comparison asked = question.get();
        if (checking.get() || asked == null || answers.settled().test(asked.pair())) {
            Optional<Long> next = checking.get()
                    ? tally().flatMap(tally -> tally.open().stream().findFirst())
                    : book.session().next(waiting);
            question.set(next.map(pair -> Comparison.of(result.matched().dataset(), pair))
                    .orElse(null));
        }
    }
}
