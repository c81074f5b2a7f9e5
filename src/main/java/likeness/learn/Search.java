package likeness.learn;

import java.util.Map;
import java.util.function.Function;
import likeness.ga.Breeding;
import likeness.index.LinkType;
import likeness.score.Scorer;
import likeness.score.Scoring;
import likeness.work.Work;

/** One run's search for a model. */
interface Search {
    /**
     * The best model found.
     *
     * @param onTrainingData its scores for a link type, from which the threshold and the link type are chosen; as far as it
     *     matters, each comes from weights that were not fitted to that pair
     * @param isCalibrated whether scores are probabilities, so that thresholds near 0.5 are to be preferred
     */
    record Found(Scorer model, Function<LinkType, Scoring> onTrainingData, boolean isCalibrated) {}

    Breeding breeding();

    /** The part of the loss that no chromosome can remove. */
    default double lossFloor() {
        return 0;
    }

    /** How much each field counts in the best chromosome so far. */
    Map<String, Double> importance();

    /** Reads the result, after any number of steps from one. */
    Found finish(Work work);
}
