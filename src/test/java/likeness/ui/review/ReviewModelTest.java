package likeness.ui.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.ReviewSession;
import likeness.engine.Slot;
import likeness.index.LinkType;
import likeness.learn.Model;
import likeness.learn.ModelKind;
import likeness.learn.Settings;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.sample.Customers;
import likeness.store.Role;
import likeness.truth.Answer;
import likeness.ui.ScriptedDialogs;
import likeness.ui.pair.Comparison;
import likeness.ui.pair.RulingBook;
import likeness.ui.state.Desk;
import likeness.ui.state.Workspace;
import likeness.work.Work;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewModelTest {
    private final Desk desk = new Desk();
    private final Workspace workspace = desk.workspace();
    private final RulingBook book = new RulingBook(workspace, new ScriptedDialogs());
    private final ReviewModel model = new ReviewModel(workspace, book);

    @TempDir
    Path folder;

    @BeforeEach
    void open() throws IOException {
        Customers.inTwoFiles(600, 0.3, 9).writeTo(folder);
        workspace
                .loader()
                .open(
                        Slot.TRAINING,
                        Stream.of("crm.csv", "shop.csv", "truth.csv")
                                .map(folder::resolve)
                                .toList());
        desk.settle();
    }

    @Test
    void retrainingLeavesTheQuestionThatIsBeingRead() {
        learnAndShow();
        long first = answerTruly();
        Comparison second = model.question().get();

        assertThat(second.pair()).isNotEqualTo(first);
        desk.settle();
        assertThat(model.retraining().isBehind()).isFalse();
        assertThat(model.question().get()).isSameAs(second);
    }

    @Test
    void answersThatComeBeforeTheNextQuestionAreDropped() {
        learnAndShow();
        long shown = model.question().get().pair();

        Stream.of(Answer.SAME, Answer.DIFFERENT, Answer.SAME).forEach(model::answer);
        desk.settle();

        assertThat(book.answers().get().byPair()).isEqualTo(Map.of(shown, Answer.SAME));
    }

    @Test
    void anUndoBeforeTheNextQuestionAsksTheLastAgain() {
        learnAndShow();
        long shown = model.question().get().pair();

        model.answer(Answer.SAME);
        model.undo();
        desk.settle();

        assertThat(model.question().get().pair()).isEqualTo(shown);
        assertThat(answerTruly()).isEqualTo(shown);
        assertThat(model.question().get().pair()).isNotEqualTo(shown);
    }

    @Test
    void anAnswerAgainstASureScoreIsASurpriseUntilItIsUndone() {
        learnAndShow();
        ScoredPairs links =
                workspace.results().result().get().matched().scoring().links();
        int[] best = links.bestFirst();

        book.give(Map.of(links.pairs()[best[0]], Answer.SAME));
        desk.settle();
        assertThat(model.retraining().isSurprised()).isFalse();

        book.give(Map.of(links.pairs()[best[1]], Answer.DIFFERENT));
        desk.settle();
        assertThat(model.retraining().isSurprised()).isTrue();

        model.undo();
        desk.settle();
        assertThat(model.retraining().isSurprised()).isFalse();
    }

    @Test
    void theReviewCommandAsksThePagesQuestionsAndEndsOnItsModel() {
        learnAndShow();
        List<Long> onThePage = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            onThePage.add(answerTruly());
        }
        desk.settle();
        ProfileSet set = workspace.data().shown().get();

        ReviewSession.Outcome played = Engine.quiet(Work.onAllCores())
                .review(set, LinkType.ALL, set.truth().orElseThrow()::answer, 6);

        assertThat(played.answers().byPair().keySet()).containsExactlyElementsOf(onThePage);
        assertThat(played.result().model())
                .isEqualTo(workspace.results().model().get());
    }

    @Test
    void theLinksSettingAppliesBeforeLearningAndAnswersTeachThatResult() {
        learnAndShow();
        Model unlinked = workspace.results().model().get();
        workspace.runs().chooseLinks("one-to-one");
        desk.settle();
        Model linked = workspace.results().model().get();
        answerTruly();
        desk.settle();

        assertThat(unlinked.linkType()).isEqualTo(LinkType.ALL);
        assertThat(workspace.results().model().get()).isNotEqualTo(linked);
        assertThat(workspace.results().model().get().linkType()).isEqualTo(LinkType.ONE_TO_ONE);
        assertThat(workspace.results().cut().get().sourceLinks().describe())
                .contains("one to one", "No source has copies inside");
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
        Model trained = workspace.results().model().get();
        long pair = model.question().get().pair();
        model.answer(Answer.DIFFERENT);
        desk.settle();

        assertThat(workspace.results().model().get()).isSameAs(trained);
        assertThat(workspace.results().cut().get().matched().constraints().different())
                .containsExactly(pair);
    }

    @Test
    void retrainingKeepsAMovedThreshold() {
        learnAndShow();
        workspace.results().threshold().set(0.8);

        answerTruly();
        desk.settle();

        assertThat(workspace.results().threshold().get()).isEqualTo(0.8);
    }

    @Test
    void answersOnASecondSetTeachNothing() {
        learnAndShow();
        Model learned = workspace.results().model().get();
        workspace.loader().open(Slot.TEST, List.of(folder.resolve("crm.csv")));
        desk.settle();

        book.give(Map.of(Pair.of(0, 1), Answer.SAME));
        desk.settle();

        assertThat(workspace.results().model().get()).isSameAs(learned);
        assertThat(workspace.results().cut().get().clusters().together(0, 1)).isTrue();
    }

    @Test
    void theModelOfCorrectedDataIsTaughtTheEarlierAnswers() {
        learnAndShow();
        answerTruly();
        desk.settle();
        model.showing().set(false);

        workspace.loader().correct(Slot.TRAINING, 0, file -> file.withRole("city", Role.IGNORED));
        desk.settle();

        assertThat(book.answers().get().decided()).hasSize(1);
        assertThat(model.retraining().isBehind()).isFalse();
    }

    private void learnAndShow() {
        workspace.runs().learnFromData();
        model.showing().set(true);
        desk.settle();
    }

    private long answerTruly() {
        long pair = model.question().get().pair();
        model.answer(workspace.data().shown().get().truth().orElseThrow().answer(Pair.left(pair), Pair.right(pair)));
        desk.until(() -> !model.outdated().get());
        return pair;
    }

    private boolean isOver() {
        return model.exhausted().get() || model.progress().get().isSettled();
    }

    private double f1() {
        return workspace.results().cut().get().confusion().orElseThrow().f1();
    }
}
