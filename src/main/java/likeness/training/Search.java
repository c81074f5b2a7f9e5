package likeness.training;

import java.util.Map;
import java.util.function.Function;
import likeness.ga.Breeding;
import likeness.model.Model;
import likeness.model.Scoring;
import likeness.pairs.Scope;
import likeness.work.Work;

/** One run's search for a model. */
interface Search {
    /**
     * The best model found.
     *
     * @param onTrainingData its scores for a scope, from which the threshold and the scope are chosen; as far as it
     *     matters, each comes from weights that were not fitted to that pair
     * @param isCalibrated whether scores are probabilities, so that thresholds near 0.5 are to be preferred
     */
    record Found(Model model, Function<Scope, Scoring> onTrainingData, boolean isCalibrated) {}

    Breeding breeding();

    /** The part of the loss that no chromosome can remove. */
    default double lossFloor() {
        return 0;
    }

    /** How much each label counts in the best chromosome so far. */
    Map<String, Double> importance();

    /** Reads the result, after any number of steps from one. */
    Found finish(Work work);
}
