package likeness.engine;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.review.ActiveLearner;
import likeness.review.Oracle;
import likeness.review.rulings.Answers;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.Rulings;
import likeness.truth.Answer;
import likeness.work.Work;

/**
 * A review of one set at one moment: the answers so far, and the steps that lead on from them. It never changes, so
 * the window can run the slow steps in the background while the user goes on answering. {@link #play} takes the same
 * steps in the same order, with an {@link Oracle} in the user's place.
 */
public final class ReviewSession {
    /** The end of a review. The answers include those that the oracle was unsure of. */
    public record Outcome(MatchResult result, Answers answers) {}

    private final ProfileSet data;
    private final ProfileFinder finder;
    private final Rulings rulings;
    private final Answers answers;

    private ReviewSession(ProfileSet data, ProfileFinder finder, Rulings rulings, Answers answers) {
        this.data = data;
        this.finder = finder;
        this.rulings = rulings;
        this.answers = answers;
    }

    public static ReviewSession start(ProfileSet data) {
        return resume(data, new ProfileFinder(data.dataset()), Rulings.NONE);
    }

    /** Goes on from earlier rulings. The first search for their profiles takes a pass over the data. */
    public static ReviewSession resume(ProfileSet data, ProfileFinder finder, Rulings rulings) {
        return new ReviewSession(data, finder, rulings, rulings.on(finder));
    }

    public Rulings rulings() {
        return rulings;
    }

    public Answers answers() {
        return answers;
    }

    /** The {@link Pair}s worth asking about under a result, the most telling first. Slow. */
    public long[] questions(MatchResult result) {
        return ActiveLearner.questions(result, answers.settled());
    }

    /** The first of the questions that the answers have not settled since they were chosen. */
    public Optional<Long> next(long[] questions) {
        return Arrays.stream(questions)
                .filter(answers.settled().negate())
                .boxed()
                .findFirst();
    }

    /** With these answers as one more step. Where they contradict earlier ones, the oldest is taken back. */
    public ReviewSession answer(Map<Long, Answer> given) {
        Map<Long, Answer> step = new LinkedHashMap<>(given);
        answers.contradictedBy(given).forEach(contradiction -> step.put(contradiction.oldest(), Answer.UNKNOWN));
        return resume(data, finder, rulings.with(step, finder));
    }

    /** Without the last step. */
    public ReviewSession undo() {
        return resume(data, finder, rulings.undone(finder));
    }

    /** With these fields marked "never merge when this differs". */
    public ReviewSession withMustAgree(List<String> fields) {
        return resume(data, finder, rulings.withMustAgree(fields));
    }

    /** The result of a model that has learned every answer, with clusters that obey them. Slow. */
    public MatchResult retrain(Work work) {
        return data.learner(work).retrain(answers.labelled(), answers.constraints(), work);
    }

    /** Asks the oracle this many questions, or all there are, and retrains after each answer. */
    Outcome play(Oracle oracle, int mostQuestions, Work work) {
        ReviewSession session = this;
        MatchResult result = retrain(work);
        long[] waiting = questions(result);
        Optional<Long> question = next(waiting);
        for (int asked = 0; asked < mostQuestions && question.isPresent(); asked++) {
            long pair = question.get();
            Answer answer = oracle.answer(Pair.left(pair), Pair.right(pair));
            session = session.answer(Map.of(pair, answer));
            // A person is shown the next question at once, and reads it while the model retrains.
            question = session.next(waiting);
            boolean teaches = answer != Answer.UNKNOWN;
            if (teaches) {
                result = session.retrain(work);
            }
            if (teaches || question.isEmpty()) {
                waiting = session.questions(result);
            }
            if (question.isEmpty()) {
                question = session.next(waiting);
            }
        }
        return new Outcome(result, session.answers);
    }
}
