package likeness.lab.sweep;

import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.lab.run.Metrics;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.match.ModelFields;
import likeness.match.Pipeline;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.truth.Truth;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * How well a model does on profiles that it was not trained on. Listed pairs are judged one by one, so they have no
 * figures of clusters; release 1.0.0 saved only F1 and AUC.
 *
 * @param f1 of clusters where the truth gives whole entities, and of pairs where it lists pairs
 */
public record Quality(
        double f1,
        double auc,
        @Nullable Double accuracy,
        @Nullable Double averagePrecision,
        @Nullable Double bCubedF1,
        @Nullable Double adjustedRand) {
    /** A test set comes from other files, so its columns are lined up with the model's first. */
    static Quality onTest(Model trained, LabelledData test, Work work) {
        return of(ModelFields.of(trained, test.dataset()), test.truth(), work);
    }

    /** A fold has the very columns that the model was trained on. */
    static Quality onHeldBack(Model trained, LabelledData heldBack, Work work) {
        return of(new ModelFields(trained, heldBack.dataset()), heldBack.truth(), work);
    }

    private static Quality of(ModelFields fields, Truth truth, Work work) {
        if (truth instanceof Entities) {
            MatchResult matched = Pipeline.match(fields, work);
            Metrics all = Metrics.of(matched, matched.evaluate(truth, work));
            return new Quality(
                    all.clusterF1(),
                    all.auc(),
                    all.accuracy(),
                    all.averagePrecision(),
                    all.bCubedF1(),
                    all.adjustedRand());
        }
        Model model = fields.model();
        PairEvaluation pairs =
                PairEvaluation.of(model.scorer().score(fields.dataset(), model.linkType(), work), truth, work);
        Confusion confusion = pairs.at(model.threshold());
        return new Quality(confusion.f1(), pairs.auc(), confusion.accuracy(), pairs.averagePrecision(), null, null);
    }
}
