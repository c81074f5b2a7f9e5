package likeness.engine;

import java.util.Optional;
import likeness.cluster.Constraints;
import likeness.evaluate.PairEvaluation;
import likeness.lab.run.Metrics;
import likeness.match.MatchResult;
import likeness.work.Work;

/**
 * A model applied to one set of profiles.
 *
 * @param evaluation present if the set has truth
 * @param metrics the model's own, which no ruling or moved threshold changes
 */
public record Result(
        ProfileSet data, MatchResult matched, Optional<PairEvaluation> evaluation, Optional<Metrics> metrics) {

    /** The same scores, clustered under the user's rulings. */
    public Result boundBy(Constraints rulings, Work work) {
        MatchResult bound = matched.boundBy(rulings, work);
        return bound.equals(matched) ? this : new Result(data, bound, evaluation, metrics);
    }
}
