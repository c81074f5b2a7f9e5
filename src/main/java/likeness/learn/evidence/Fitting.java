package likeness.learn.evidence;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import likeness.score.evidence.ContextExtractor;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.FeatureExtractor;
import likeness.score.evidence.FeatureLayout;
import likeness.score.evidence.FeatureVector;
import likeness.score.evidence.LinearScorer;
import likeness.score.evidence.Prior;
import likeness.work.Work;

/** Fits the evidence model's weights to pairs of one dataset. */
public final class Fitting {
    /** Pulls each weight towards the prior, as ½‖w‖² does beside the summed loss. */
    private static final double PENALTY = 1;

    /** Context has few features and much overlap among them, so it is held tighter. */
    private static final double CONTEXT_PENALTY = 8;

    private final Evidence evidence;
    private final FeatureLayout layout;

    public Fitting(Evidence evidence) {
        this.evidence = evidence;
        this.layout = evidence.layout();
    }

    public Evidence evidence() {
        return evidence;
    }

    /** The scores that no label has touched. */
    public EvidenceScoring byPrior(Work work) {
        return score(layout.priorAlone(), work);
    }

    /** The scores under a chromosome, with every round of context left to the prior. */
    EvidenceScoring score(double[] chromosome, Work work) {
        EvidenceScoring scoring = EvidenceScoring.of(new LinearScorer(evidence, chromosome), work);
        for (int round = 0; round < Prior.CONTEXT_ROUNDS; round++) {
            scoring = scoring.withContext(ContextFeature.priorAlone(), work);
        }
        return scoring;
    }

    public Examples examples(long[] pairs, ImportanceSample sample, Work work) {
        Supplier<IntFunction<FeatureVector>> extractors = () -> {
            FeatureExtractor extractor = evidence.extractor();
            return i -> extractor.measure(pairs, i);
        };
        return Examples.of(sample, layout.size(), extractors, work);
    }

    /** The weights of the examples' columns that leave all to the prior. */
    public double[] priorAlone(Examples examples) {
        return examples.gather(layout.priorAlone());
    }

    public PenalisedLoss loss(Examples examples, Work work) {
        return new PenalisedLoss(examples, priorAlone(examples), PENALTY, work);
    }

    /** The weights of the examples' columns that have the least loss. */
    public double[] fit(Examples examples, Work work) {
        return loss(examples, work).minimise(priorAlone(examples));
    }

    /** The whole chromosome, from the weights of the examples' columns. */
    public double[] chromosome(Examples examples, double[] weights) {
        return examples.spread(weights, layout.priorAlone());
    }

    public LinearScorer scorer(Examples examples, double[] weights) {
        return new LinearScorer(evidence, chromosome(examples, weights));
    }

    /** The weights of one more round of context, fitted to the drawn pairs among those of the odds. */
    public double[] context(EvidenceScoring scoring, EvidenceScoring.Odds odds, ImportanceSample sample, Work work) {
        Supplier<IntFunction<FeatureVector>> extractors = () -> {
            ContextExtractor extractor = scoring.nextContext().extractor();
            return i -> extractor.measure(odds, i);
        };
        Examples examples = Examples.of(sample, ContextFeature.COUNT, extractors, work);
        double[] centre = examples.gather(ContextFeature.priorAlone());
        return examples.spread(
                new PenalisedLoss(examples, centre, CONTEXT_PENALTY, work).minimise(centre),
                ContextFeature.priorAlone());
    }

    public Map<String, Double> importance(Examples examples, double[] weights) {
        return FieldImportance.of(examples, weights, evidence);
    }

    public EvidenceModel model(double[] chromosome, List<double[]> context, Map<String, Double> importance) {
        return EvidenceModel.of(
                evidence.profiles().dataset().fields(), evidence.profiles().schema(), chromosome, context, importance);
    }
}
