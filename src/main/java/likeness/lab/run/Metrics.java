package likeness.lab.run;

import likeness.cluster.Clusters;
import likeness.evaluate.BCubed;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.match.MatchResult;

/**
 * How well a model did on one labelled set, at the threshold that it learned. A figure that an older project did not
 * save is NaN.
 */
public record Metrics(
        double pairF1,
        double auc,
        double clusterF1,
        double accuracy,
        double averagePrecision,
        double bCubedF1,
        double adjustedRand) {
    public static Metrics of(MatchResult result, PairEvaluation evaluation) {
        Confusion pairs = evaluation.at(result.model().threshold());
        Clusters clusters = result.clusters();
        Confusion clustered = Confusion.of(clusters, evaluation.truth());
        return new Metrics(
                pairs.f1(),
                evaluation.auc(),
                clustered.f1(),
                pairs.accuracy(),
                evaluation.averagePrecision(),
                BCubed.of(clusters, evaluation.truth()).f1(),
                clustered.adjustedRand());
    }
}
