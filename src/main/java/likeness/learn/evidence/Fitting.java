package likeness.learn.evidence;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import likeness.compare.EncodedProfiles;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.Feature;
import likeness.score.evidence.FeatureExtractor;
import likeness.score.evidence.FeatureLayout;
import likeness.score.evidence.FeatureVector;
import likeness.score.evidence.LinearScorer;
import likeness.work.Work;

/** Fits the evidence model's weights to pairs of one dataset. */
public final class Fitting {
    /** Pulls each weight towards the centre, as ½‖w‖² does beside the summed loss. */
    private static final double PENALTY = 1;

    /** Context has few features and much overlap among them, so it is held tighter. */
    private static final double CONTEXT_PENALTY = 8;

    private static final double PRIOR_LIKENESS = 0.55;
    private static final double PRIOR_STEEPNESS = 10;

    private final EncodedProfiles profiles;
    private final FeatureLayout layout;

    public Fitting(EncodedProfiles profiles) {
        this.profiles = profiles;
        this.layout = new FeatureLayout(profiles.dataset().fields().size());
    }

    public EncodedProfiles profiles() {
        return profiles;
    }

    public Examples examples(long[] pairs, ImportanceSample draw, Work work) {
        Supplier<IntFunction<FeatureVector>> meters = () -> {
            FeatureExtractor meter = new FeatureExtractor(profiles);
            return i -> meter.measure(pairs, i);
        };
        return Examples.of(draw, layout.size(), meters, work);
    }

    public PenalisedLoss loss(Examples examples, Work work) {
        return new PenalisedLoss(examples, examples.gather(centre()), PENALTY, work);
    }

    /** The weights of the examples' columns that have the least loss. */
    public double[] fit(Examples examples, Work work) {
        return loss(examples, work).minimise(examples.gather(centre()));
    }

    /** The whole chromosome, from the weights of the examples' columns. */
    public double[] chromosome(Examples examples, double[] weights) {
        return examples.spread(weights, centre());
    }

    public LinearScorer weigher(Examples examples, double[] weights) {
        double[] genes = chromosome(examples, weights);
        return new LinearScorer(profiles, pair -> genes);
    }

    /** The weights of one more round of context, fitted to the drawn pairs among those of the odds. */
    public double[] context(EvidenceScoring scoring, EvidenceScoring.Odds odds, ImportanceSample draw, Work work) {
        Examples examples = Examples.of(draw, ContextFeature.COUNT, () -> scoring.nextContext(odds), work);
        double[] unchanged = examples.gather(ContextFeature.unchanged());
        return examples.spread(
                new PenalisedLoss(examples, unchanged, CONTEXT_PENALTY, work).minimise(unchanged),
                ContextFeature.unchanged());
    }

    public Map<String, Double> importance(Examples examples, double[] weights) {
        return FieldImportance.of(examples, weights, profiles.dataset().fields());
    }

    public EvidenceModel model(Examples examples, double[] weights, List<double[]> context) {
        return EvidenceModel.of(
                profiles.dataset().fields(), chromosome(examples, weights), context, importance(examples, weights));
    }

    /** What to believe with no examples: profiles match if most of their text is alike. */
    private double[] centre() {
        double[] centre = new double[layout.size()];
        centre[layout.indexOf(FeatureLayout.WHOLE_PROFILE, Feature.BOTH_PRESENT)] = -PRIOR_LIKENESS * PRIOR_STEEPNESS;
        centre[layout.indexOf(FeatureLayout.WHOLE_PROFILE, Feature.TRIGRAMS)] = PRIOR_STEEPNESS;
        return centre;
    }
}
