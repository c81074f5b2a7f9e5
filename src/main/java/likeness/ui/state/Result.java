package likeness.ui.state;

import java.util.Arrays;
import java.util.Optional;
import likeness.cluster.Constraints;
import likeness.evaluate.PairEvaluation;
import likeness.lab.run.Metrics;
import likeness.match.MatchResult;
import likeness.work.Work;

/**
 * The current model applied to one set of profiles.
 *
 * @param evaluation present if the set has truth
 * @param metrics the model's own, which no ruling or moved threshold changes
 */
public record Result(
        OpenData data, MatchResult matching, Optional<PairEvaluation> evaluation, Optional<Metrics> metrics) {
    public static Result of(OpenData data, MatchResult matching, Work work) {
        Optional<PairEvaluation> evaluation = data.truth().map(truth -> {
            work.report("Comparing with the truth", 0);
            return matching.evaluate(truth, work);
        });
        return new Result(data, matching, evaluation, evaluation.map(pairs -> Metrics.of(matching, pairs)));
    }

    /** The same scores, clustered under the user's rulings. */
    public Result boundBy(Constraints rulings, Work work) {
        Constraints bound = matching.constraints();
        boolean unchanged = Arrays.equals(bound.same(), rulings.same())
                && Arrays.equals(bound.different(), rulings.different())
                && bound.mustAgree().equals(rulings.mustAgree());
        return unchanged ? this : new Result(data, matching.boundBy(rulings, work), evaluation, metrics);
    }
}
