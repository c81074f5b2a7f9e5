package likeness.experiment.sweep;

import java.util.function.ToDoubleFunction;
import likeness.clustering.Constraints;
import likeness.evaluation.Confusion;
import likeness.evaluation.PairEvaluation;
import likeness.experiment.Matching;
import likeness.model.Scoring;
import likeness.profile.Dataset;
import likeness.profile.Entities;
import likeness.profile.LabelledData;
import likeness.training.Matcher;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * How well a model does on profiles that it was not trained on.
 *
 * @param f1 of clusters where the truth gives whole entities, and of pairs where it lists pairs
 */
public record Quality(double f1, double auc) {
    /** One figure of a quality, or NaN if it was not measured. */
    public static double figure(@Nullable Quality quality, ToDoubleFunction<Quality> figure) {
        return quality == null ? Double.NaN : figure.applyAsDouble(quality);
    }

    static Quality of(Matcher matcher, LabelledData data, Work work) {
        Dataset dataset = Matching.underLabelsOf(matcher, data.dataset());
        Scoring scoring = matcher.model().score(dataset, matcher.scope(), work);
        PairEvaluation pairs = PairEvaluation.of(scoring, data.truth(), work);
        Confusion confusion = data.truth() instanceof Entities
                ? Confusion.of(
                        Matching.of(dataset, matcher, scoring, Constraints.NONE, work)
                                .clusters(),
                        data.truth())
                : pairs.at(matcher.threshold());
        return new Quality(confusion.f1(), pairs.auc());
    }
}
