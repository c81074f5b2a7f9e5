package likeness.review;

import java.util.Optional;
import java.util.function.LongPredicate;
import likeness.cluster.Constraints;
import likeness.learn.evidence.SelfTraining;
import likeness.match.MatchResult;
import likeness.match.Pipeline;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/** Improves a match that was made with no labels, from answers about single pairs. Safe to use from any thread. */
public final class ActiveLearner {
    private final MatchResult unaided;
    private final SelfTraining.Start start;

    private ActiveLearner(MatchResult unaided, SelfTraining.Start start) {
        this.unaided = unaided;
        this.start = start;
    }

    /** Matches the dataset with no model, which is the slow part, and keeps what it takes to learn more. */
    public static ActiveLearner start(Dataset dataset, Work work) {
        Pipeline.Outcome outcome = Pipeline.run(dataset, Optional.empty(), work);
        return new ActiveLearner(outcome.result(), outcome.learned().orElseThrow());
    }

    /** The result before any answer. */
    public MatchResult unaided() {
        return unaided;
    }

    /**
     * Retrains with the answers, and clusters within the constraints.
     *
     * @param constraints the user's rulings, the answers among them
     */
    public MatchResult retrain(LabelledPairs answers, Constraints constraints, Work work) {
        if (constraints.isEmpty() && answers.known() == 0) {
            return unaided;
        }
        SelfTraining.Result taught = start.training().learn(start.unaided(), answers, work);
        return MatchResult.of(
                unaided.dataset(), unaided.model().withScorer(taught.model()), taught.scoring(), constraints, work);
    }

    /**
     * The {@link Pair}s to ask about, the most telling first. None means that the review is done. It takes a pass over the links.
     *
     * @param isSettled the pairs that must not be asked about
     */
    public static long[] questions(MatchResult result, LongPredicate isSettled) {
        return new Questions(result, isSettled).choose();
    }
}
