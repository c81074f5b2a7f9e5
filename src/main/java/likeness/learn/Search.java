package likeness.learn;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import likeness.ga.Breeding;
import likeness.index.LinkType;
import likeness.score.Scorer;
import likeness.score.Scoring;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** One run's search for a model. */
interface Search {
    /**
     * The best model found.
     *
     * @param onTrainingData its scores for a link type, from which the threshold and the link type are chosen; as far as it
     *     matters, each comes from weights that were not fitted to that pair
     * @param trust where scores are probabilities, so that the threshold is 0.5 unless the labels show better: how far
     *     they are trusted to, from 0 to 1
     */
    record Found(Scorer model, Function<LinkType, Scoring> onTrainingData, OptionalDouble trust) {}

    Breeding breeding();

    /** The part of the loss that no chromosome can remove. */
    default double lossFloor() {
        return 0;
    }

    /** How much each field counts in the best chromosome so far. */
    Map<String, Double> importance();

    /** Gives, whenever asked, the log-loss of the last generation's best on other profiles. */
    DoubleSupplier lossOn(LabelledData heldBack, Work work);

    /** Those to choose from, the strictest first. */
    default List<LinkType> linkTypes(LabelledData data, Settings settings) {
        return LinkTypes.worthTrying(data, settings);
    }

    /** Reads the result, after any number of steps from one. */
    Found finish(Work work);
}
