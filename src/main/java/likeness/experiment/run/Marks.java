package likeness.experiment.run;

import likeness.evaluation.Confusion;
import likeness.evaluation.PairEvaluation;
import likeness.experiment.Matching;

/** How well a model did on one labelled set, at the threshold that it learned. */
public record Marks(double pairF1, double auc, double clusterF1) {
    public static Marks of(Matching matching, PairEvaluation evaluation) {
        return new Marks(
                evaluation.at(matching.matcher().threshold()).f1(),
                evaluation.auc(),
                Confusion.of(matching.clusters(), evaluation.truth()).f1());
    }
}
