package likeness.training.evidence;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import likeness.model.evidence.ContextGene;
import likeness.model.evidence.EvidenceMeter;
import likeness.model.evidence.EvidenceModel;
import likeness.model.evidence.EvidenceScoring;
import likeness.model.evidence.Features;
import likeness.model.evidence.Gene;
import likeness.model.evidence.Genome;
import likeness.model.evidence.Weigher;
import likeness.pairs.PreparedProfiles;
import likeness.work.Work;

/** Fits the evidence model's weights to pairs of one dataset. */
public final class Fitting {
    /** Pulls each weight towards the centre, as ½‖w‖² does beside the summed loss. */
    private static final double PENALTY = 1;

    /** Context has few genes and much overlap among them, so it is held tighter. */
    private static final double CONTEXT_PENALTY = 8;

    private static final double PRIOR_LIKENESS = 0.55;
    private static final double PRIOR_STEEPNESS = 10;

    private final PreparedProfiles profiles;
    private final Genome genome;

    public Fitting(PreparedProfiles profiles) {
        this.profiles = profiles;
        this.genome = new Genome(profiles.dataset().labels().size());
    }

    public PreparedProfiles profiles() {
        return profiles;
    }

    public Examples examples(long[] pairs, Draw draw, Work work) {
        Supplier<IntFunction<Features>> meters = () -> {
            EvidenceMeter meter = new EvidenceMeter(profiles);
            return i -> meter.measure(pairs, i);
        };
        return Examples.of(draw, genome.size(), meters, work);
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

    public Weigher weigher(Examples examples, double[] weights) {
        double[] genes = chromosome(examples, weights);
        return new Weigher(profiles, pair -> genes);
    }

    /** The weights of one more round of context, fitted to the drawn pairs among those of the odds. */
    public double[] context(EvidenceScoring scoring, EvidenceScoring.Odds odds, Draw draw, Work work) {
        Examples examples = Examples.of(draw, ContextGene.COUNT, () -> scoring.nextContext(odds), work);
        double[] unchanged = examples.gather(ContextGene.unchanged());
        return examples.spread(
                new PenalisedLoss(examples, unchanged, CONTEXT_PENALTY, work).minimise(unchanged),
                ContextGene.unchanged());
    }

    public Map<String, Double> importance(Examples examples, double[] weights) {
        return LabelImportance.of(examples, weights, profiles.dataset().labels());
    }

    public EvidenceModel model(Examples examples, double[] weights, List<double[]> context) {
        return EvidenceModel.of(
                profiles.dataset().labels(), chromosome(examples, weights), context, importance(examples, weights));
    }

    /** What to believe with no examples: profiles match if most of their text is alike. */
    private double[] centre() {
        double[] centre = new double[genome.size()];
        centre[genome.indexOf(Genome.WHOLE_PROFILE, Gene.BOTH_PRESENT)] = -PRIOR_LIKENESS * PRIOR_STEEPNESS;
        centre[genome.indexOf(Genome.WHOLE_PROFILE, Gene.TRIGRAMS)] = PRIOR_STEEPNESS;
        return centre;
    }
}
