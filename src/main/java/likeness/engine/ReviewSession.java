package likeness.engine;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import likeness.cluster.HardRules;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.review.Oracle;
import likeness.review.Questions;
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
    private final LinkType linkType;
    private final Rulings rulings;
    private final Answers answers;

    private ReviewSession(ProfileSet data, ProfileFinder finder, LinkType linkType, Rulings rulings, Answers answers) {
        this.data = data;
        this.finder = finder;
        this.linkType = linkType;
        this.rulings = rulings;
        this.answers = answers;
    }

    public static ReviewSession start(ProfileSet data) {
        return resume(data, new ProfileFinder(data.dataset()), Rulings.NONE);
    }

    /** Goes on from earlier rulings. The first search for their profiles takes a pass over the data. */
    public static ReviewSession resume(ProfileSet data, ProfileFinder finder, Rulings rulings) {
        return new ReviewSession(data, finder, LinkType.ALL, rulings, rulings.on(finder));
    }

    /** With answers teaching the match that was made under this link type. */
    public ReviewSession linking(LinkType chosen) {
        return new ReviewSession(data, finder, chosen, rulings, answers);
    }

    public Rulings rulings() {
        return rulings;
    }

    public Answers answers() {
        return answers;
    }

    /** The {@link Pair}s whose answers would teach most, the most telling first. Only the first call is slow. */
    public long[] questions(Work work) {
        return data.learner(linkType, answers.rules(), work).questions(answers.labelled(), answers.settled(), work);
    }

    /** The pairs to ask about under a model that answers do not teach, such as a trained one: its most doubtful. */
    public long[] questionsOn(MatchResult result) {
        return new Questions(result, answers.settled()).choose();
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
        return ruledBy(rulings.with(step, finder));
    }

    /** Without the last step. */
    public ReviewSession undo() {
        return ruledBy(rulings.undone(finder));
    }

    public ReviewSession withRules(HardRules rules) {
        return ruledBy(rulings.withRules(rules));
    }

    /** The result of a model that has learned every answer, with clusters that obey them. Slow. */
    public MatchResult retrain(Work work) {
        return data.learner(linkType, answers.rules(), work).retrain(answers.labelled(), answers.rules(), work);
    }

    private ReviewSession ruledBy(Rulings changed) {
        return resume(data, finder, changed).linking(linkType);
    }

    /** Asks the oracle this many questions, or all there are. Each is chosen in the light of all answers before it. */
    Outcome play(Oracle oracle, int mostQuestions, Work work) {
        ReviewSession session = this;
        for (int asked = 0; asked < mostQuestions; asked++) {
            Optional<Long> question = session.next(session.questions(work));
            if (question.isEmpty()) {
                break;
            }
            long pair = question.get();
            session = session.answer(Map.of(pair, oracle.answer(Pair.left(pair), Pair.right(pair))));
        }
        return new Outcome(session.retrain(work), session.answers);
    }
}
