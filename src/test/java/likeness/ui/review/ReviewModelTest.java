package likeness.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import likeness.profile.Answer;
import likeness.profile.LabelledData;
import likeness.profile.Pair;
import likeness.sample.Customers;
import likeness.training.Matcher;
import likeness.training.ModelKind;
import likeness.training.Settings;
import likeness.ui.ScriptedDialogs;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Desk;
import likeness.ui.state.OpenData;
import likeness.ui.state.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewModelTest {
    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace();
    private final RulingBook book = new RulingBook(workspace, new ScriptedDialogs());
    private final ReviewModel model = new ReviewModel(workspace, book);
    private final LabelledData people = Customers.inTwoFiles(600, 0.3, 9).labelled();

    @BeforeEach
    void open() {
        workspace.data().open(new OpenData("people", people.dataset(), Optional.of(people.truth())), null);
        desk.settle();
    }

    @Test
    void theNextQuestionIsThereBeforeTheModelHasLearnedTheLast() {
        learnAndShow();
        Matcher before = workspace.results().matcher().get();
        long first = answerTruly();
        Comparison second = model.question().get();

        assertThat(second.pair()).isNotEqualTo(first);
        assertThat(workspace.results().matcher().get()).isSameAs(before);
        desk.settle();
        assertThat(workspace.results().matcher().get()).isNotSameAs(before);
        assertThat(model.question().get()).isSameAs(second);
    }

    @Test
    void trueAnswersLeadToASettledResultThatIsNoWorse() {
        learnAndShow();
        double unaided = f1();
        for (int batch = 0; batch < 60 && !isOver(); batch++) {
            for (int i = 0; i < Retraining.BATCH && model.question().get() != null; i++) {
                answerTruly();
            }
            desk.settle();
        }

        assertThat(isOver()).isTrue();
        assertThat(f1()).isGreaterThanOrEqualTo(unaided);
    }

    @Test
    void aTrainedModelIsBoundButNotReplaced() {
        workspace.settings().set(Settings.of(ModelKind.COSINE));
        workspace.control().run();
        model.showing().set(true);
        desk.settle();
        Matcher trained = workspace.results().matcher().get();
        long pair = model.question().get().pair();
        model.answer(Answer.DIFFERENT);
        desk.settle();

        assertThat(workspace.results().matcher().get()).isSameAs(trained);
        assertThat(workspace.results().cut().get().matching().constraints().different())
                .containsExactly(pair);
    }

    private void learnAndShow() {
        workspace.runs().learnFromData();
        model.showing().set(true);
        desk.settle();
    }

    private long answerTruly() {
        long pair = model.question().get().pair();
        model.answer(people.truth().answer(Pair.left(pair), Pair.right(pair)));
        return pair;
    }

    private boolean isOver() {
        return model.exhausted().get() || Progress.isSettled(model.retraining().changes());
    }

    private double f1() {
        return workspace.results().cut().get().confusion().orElseThrow().f1();
    }
}
