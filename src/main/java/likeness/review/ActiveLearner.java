package likeness.review;

import java.util.Arrays;
import java.util.function.LongPredicate;
import likeness.cluster.Constraints;
import likeness.cluster.HardRules;
import likeness.learn.correction.CorrectionSpace;
import likeness.learn.correction.Doubt;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.truth.LabelledPairs;
import likeness.work.Work;

/** Improves a match that was made with no labels, from answers about single pairs. Safe to use from any thread. */
public final class ActiveLearner {
    /**
     * Fewer answers than this correct the prior only in proportion. Two or three surprises say that it is off but not how
     * far, and taken whole they can undo every match of a good result.
     */
    private static final double ENOUGH_ANSWERS = 10;

    private final MatchResult unaided;
    private final Doubt doubt;

    private ActiveLearner(MatchResult unaided, Doubt doubt) {
        this.unaided = unaided;
        this.doubt = doubt;
    }

    /** Starts from a match that was made with no model. */
    public static ActiveLearner from(MatchResult unaided, Work work) {
        return new ActiveLearner(unaided, Doubt.about((EvidenceScoring) unaided.scoring(), work));
    }

    /**
     * Corrects the prior by the answers, and clusters as they and the rules say.
     *
     * @param rules with the "within" columns of the match that it started from
     */
    public MatchResult retrain(LabelledPairs answers, HardRules rules, Work work) {
        Constraints constraints = Constraints.of(answers);
        if (answers.known() == 0) {
            return unaided.ruledBy(rules, work);
        }
        Doubt.Posterior posterior = doubt.after(answers, work);
        CorrectionSpace.Weights weights = posterior.weights(Math.min(1, answers.known() / ENOUGH_ANSWERS));
        EvidenceModel corrected = ((EvidenceModel) unaided.model().scorer())
                .corrected(weights.lastRound(), unaided.dataset().fields(), weights.chromosome())
                .withDoubt(unaided.model().scorer().doubt() * posterior.remaining());
        return MatchResult.of(
                unaided.dataset(),
                unaided.model().withScorer(corrected).withRules(rules),
                doubt.space().score(weights, work),
                constraints,
                work);
    }

    /**
     * The {@link Pair}s to ask about, those whose answer would change most first. They follow from the answers alone, in
     * a time that does not grow with the list, so they need not wait for {@link #retrain}.
     *
     * @param isSettled the pairs that must not be asked about
     */
    public long[] questions(LabelledPairs answers, LongPredicate isSettled, int most, Work work) {
        return Arrays.stream(doubt.after(answers, work).mostTellingFirst(work))
                .filter(pair -> !isSettled.test(pair))
                .limit(most)
                .toArray();
    }
}
