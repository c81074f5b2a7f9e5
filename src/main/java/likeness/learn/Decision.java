package likeness.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import likeness.cluster.Clusterer;
import likeness.cluster.Constraints;
import likeness.cluster.Linkage;
import likeness.evaluate.PairEvaluation;
import likeness.evaluate.ThresholdCurve;
import likeness.index.LinkType;
import likeness.pairs.Logistic;
import likeness.score.Scoring;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** A threshold and a link type, with the F1 that they reach on the training data. */
record Decision(double threshold, LinkType linkType, double f1) {
    // Thresholds are tried in steps of log-odds: up to so many from 0, each judged with so many on either side.
    private static final double STEP = 0.1;
    private static final int FURTHEST = 15;
    private static final int NEAR = 6;

    /** The best F1 of clusters where the truth gives whole entities, and of pairs where it lists pairs. */
    static Decision choose(
            Search.Found found, List<LinkType> linkTypes, Linkage linkage, LabelledData data, Work work) {
        List<Decision> decisions = new ArrayList<>();
        for (LinkType linkType : linkTypes) {
            Scoring scoring = found.onTrainingData().apply(linkType);
            ThresholdCurve curve = data.truth() instanceof Entities entities
                    ? ThresholdCurve.ofClusters(
                            new Clusterer(data.dataset(), linkage, linkType, Constraints.NONE).cluster(scoring, work),
                            entities)
                    : PairEvaluation.of(scoring, data.truth(), work).curve();
            double threshold = found.trust().isPresent()
                    ? Logistic.of(found.trust().getAsDouble() * Logistic.logOdds(steadyBest(curve)))
                    : curve.best();
            decisions.add(new Decision(threshold, linkType, curve.at(threshold).f1()));
        }
        return Collections.max(decisions, Comparator.comparingDouble(Decision::f1));
    }

    /** The threshold whose neighbourhood has the best F1, since the single best point is mostly luck. */
    private static double steadyBest(ThresholdCurve curve) {
        double best = 0.5;
        double bestF1 = -1;
        for (int step = -FURTHEST; step <= FURTHEST; step++) {
            // A tie goes to the threshold that is nearest to even odds.
            double f1 = -1e-4 * Math.abs(step);
            for (int near = -NEAR; near <= NEAR; near++) {
                f1 += curve.at(Logistic.of(STEP * (step + near))).f1() / (2 * NEAR + 1);
            }
            if (f1 > bestF1) {
                bestF1 = f1;
                best = Logistic.of(STEP * step);
            }
        }
        return best;
    }
}
