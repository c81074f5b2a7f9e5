package likeness.lab.run;

import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.match.MatchResult;

/** How well a model did on one labelled set, at the threshold that it learned. */
public record Metrics(double pairF1, double auc, double clusterF1) {
    public static Metrics of(MatchResult result, PairEvaluation evaluation) {
        return new Metrics(
                evaluation.at(result.model().threshold()).f1(),
                evaluation.auc(),
                Confusion.of(result.clusters(), evaluation.truth()).f1());
    }
}
