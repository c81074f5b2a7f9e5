package likeness.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import likeness.cluster.HardRules;
import likeness.format.data.AnswerFile;
import likeness.index.LinkType;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.review.ActiveLearner;
import likeness.review.Oracle;
import likeness.review.QuestionBatch;
import likeness.review.Questions;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Contradiction;
import likeness.review.rulings.ProfileFinder;
import likeness.review.rulings.Rulings;
import likeness.text.Wording;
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

    /** Enough to go on with while the next are being chosen. */
    private static final int QUESTIONS_AHEAD = 60;

    private static final int MOST_PAIRS_NAMED = 5;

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
        return questions(QUESTIONS_AHEAD, work);
    }

    /** The pairs to ask about under a model that answers do not teach, such as a trained one: its most doubtful. */
    public long[] questionsOn(MatchResult result) {
        return new Questions(result, settled(result)).choose(QUESTIONS_AHEAD);
    }

    /** The pairs most worth judging in one go, as on a review sheet. */
    long[] batch(MatchResult result, boolean answersTeach, int most, Work work) {
        long[] telling = answersTeach ? questions(Integer.MAX_VALUE, work) : new long[0];
        return QuestionBatch.of(telling, new Questions(result, settled(result)).choose(most), result.clusters(), most);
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
        return step(given, false);
    }

    /** The same for pairs that the user picked out. They bind the clusters, and teach nothing. */
    public ReviewSession correct(Map<Long, Answer> given) {
        return step(given, true);
    }

    private ReviewSession step(Map<Long, Answer> given, boolean isCorrection) {
        Map<Long, Answer> step = new LinkedHashMap<>(given);
        answers.contradictedBy(given).forEach(contradiction -> step.put(contradiction.oldest(), Answer.UNKNOWN));
        return ruledBy(rulings.with(step, isCorrection, finder));
    }

    /**
     * With a file's answers as one more step. "Unsure" there takes back no earlier answer, and where the file contradicts
     * itself a "same" gives way, since a false merge does more harm than a missed one.
     *
     * @param warnings is told of each answer that gives way
     */
    public ReviewSession answer(AnswerFile file, Consumer<String> warnings) {
        Map<Long, Answer> given = new LinkedHashMap<>();
        file.answers().entrySet().stream()
                .filter(entry -> entry.getValue() != answers.byPair().get(entry.getKey()))
                .filter(entry ->
                        entry.getValue() != Answer.UNKNOWN || !answers.byPair().containsKey(entry.getKey()))
                .sorted(Comparator.comparing(entry -> entry.getValue() != Answer.SAME))
                .forEachOrdered(entry -> given.put(entry.getKey(), entry.getValue()));
        warnOf(
                given.keySet().stream()
                        .filter(pair -> answers.byPair().getOrDefault(pair, Answer.UNKNOWN) != Answer.UNKNOWN)
                        .toList(),
                file.name() + " reverses the earlier answer on ",
                warnings);
        warnOf(
                answers.contradictedBy(given).stream()
                        .map(Contradiction::oldest)
                        .toList(),
                "With " + file.name()
                        + ", a chain of \"same\" answers joins rows that were called different. Set aside for that: the answer on ",
                warnings);
        return given.isEmpty() ? this : answer(given);
    }

    /** Without the last step. */
    public ReviewSession undo() {
        return ruledBy(rulings.undone(finder));
    }

    public ReviewSession withRules(HardRules rules) {
        return ruledBy(rulings.withRules(rules));
    }

    /** The result of a model that has learned the answers, with clusters that obey them and the corrections. Slow. */
    public MatchResult retrain(Work work) {
        MatchResult taught = data.learner(linkType, answers.rules(), work)
                .retrain(answers.teaching().labelled(), answers.rules(), work);
        return answers.corrections().isEmpty() ? taught : taught.boundBy(answers.constraints(), work);
    }

    private long[] questions(int most, Work work) {
        ActiveLearner learner = data.learner(linkType, answers.rules(), work);
        return learner.questions(
                answers.teaching().labelled(), settled(data.unaided(linkType, answers.rules(), work)), most, work);
    }

    /** The pairs that answers or rules have decided. */
    private LongPredicate settled(MatchResult result) {
        return answers.settled()
                .or(pair -> result.rules().verdict(Pair.left(pair), Pair.right(pair)) != Answer.UNKNOWN);
    }

    private void warnOf(List<Long> pairs, String start, Consumer<String> warnings) {
        if (!pairs.isEmpty()) {
            warnings.accept(start
                    + pairs.stream()
                            .limit(MOST_PAIRS_NAMED)
                            .map(pair -> data.dataset().nameOfPair(pair))
                            .collect(Collectors.joining("; "))
                    + (pairs.size() > MOST_PAIRS_NAMED
                            ? "; and " + Wording.number(pairs.size() - MOST_PAIRS_NAMED) + " more."
                            : "."));
        }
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
