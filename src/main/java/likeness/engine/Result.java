package likeness.engine;

import java.util.Optional;
import likeness.evaluate.PairEvaluation;
import likeness.lab.run.Metrics;
import likeness.match.MatchResult;
import likeness.review.rulings.Answers;
import likeness.work.Work;

/**
 * A model applied to one set of profiles.
 *
 * @param evaluation present if the set has truth
 * @param metrics the model's own, which no ruling or moved threshold changes
 */
public record Result(
        ProfileSet data, MatchResult matched, Optional<PairEvaluation> evaluation, Optional<Metrics> metrics) {

    /** Under the user's answers, and with their rules in place of the model's. */
    public Result boundBy(Answers rulings, Work work) {
        MatchResult bound = matched.ruledBy(rulings.rules(), work).boundBy(rulings.constraints(), work);
        return bound.equals(matched) ? this : new Result(data, bound, evaluation, metrics);
    }
}
