package likeness.lab.sweep;

import java.util.function.ToDoubleFunction;
import likeness.cluster.Constraints;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.match.ModelFields;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * How well a model does on profiles that it was not trained on.
 *
 * @param f1 of clusters where the truth gives whole entities, and of pairs where it lists pairs
 */
public record Quality(double f1, double auc) {
    /** One figure of a quality, or NaN if it was not measured. */
    static double figure(@Nullable Quality quality, ToDoubleFunction<Quality> figure) {
        return quality == null ? Double.NaN : figure.applyAsDouble(quality);
    }

    static Quality of(Model trained, LabelledData data, Work work) {
        ModelFields fields = ModelFields.of(trained, data.dataset());
        Model model = fields.model();
        Dataset dataset = fields.dataset();
        Scoring scoring = model.scorer().score(dataset, model.linkType(), work);
        PairEvaluation pairs = PairEvaluation.of(scoring, data.truth(), work);
        Confusion confusion = data.truth() instanceof Entities
                ? Confusion.of(
                        MatchResult.of(dataset, model, scoring, Constraints.NONE, work)
                                .clusters(),
                        data.truth())
                : pairs.at(model.threshold());
        return new Quality(confusion.f1(), pairs.auc());
    }
}
