package likeness.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import likeness.ga.Evolution;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.ga.Refinement;
import likeness.ga.Weights;
import likeness.model.Scoring;
import likeness.model.evidence.ContextGene;
import likeness.model.evidence.EvidenceModel;
import likeness.model.evidence.EvidenceScoring;
import likeness.model.evidence.Weigher;
import likeness.profile.LabelledPairs;
import likeness.profile.Pair;
import likeness.profile.Truth;
import likeness.work.Work;

/** One run for the evidence model: the genetic algorithm evolves the genes of the labels, and then context is fitted. */
final class EvidenceSearch implements Search {
    private static final double LARGEST_WEIGHT = 1000;
    private static final int FOLDS = Integer.getInteger("folds", 4);
    private static final int CONTEXT_ROUNDS = Integer.getInteger("rounds", 2);
    private static final int CONTEXT_EXAMPLES = 20_000;

    private final EvidenceLearner.Material material;
    private final Truth truth;
    private final Settings settings;
    private final Evolution<Weights> evolution;

    EvidenceSearch(EvidenceLearner.Material material, Truth truth, Settings settings, Work work) {
        this.material = material;
        this.truth = truth;
        this.settings = settings;
        PenalisedLoss loss = new PenalisedLoss(material.examples(), EvidenceLearner.PENALTY, work);
        this.evolution = new Evolution<>(
                loss,
                settings.weightVariation(-LARGEST_WEIGHT, LARGEST_WEIGHT),
                settings.isOn(Setting.REFINE) ? loss : Refinement.none(),
                settings.plan(material.examples().columns()));
    }

    @Override
    public boolean isDone() {
        return evolution.isDone();
    }

    @Override
    public Generation step() {
        return evolution.step();
    }

    @Override
    public Goal goal() {
        return Goal.LEAST_LOSS;
    }

    @Override
    public double lossFloor() {
        return 0;
    }

    @Override
    public Map<String, Double> importance() {
        return LabelImportance.of(material.examples(), evolution.best().genes(), labels());
    }

    @Override
    public Found finish(Work work) {
        Weigher unfitted = new Weigher(material.profiles(), weightsNotFittedTo(work));
        EvidenceScoring scoring = EvidenceScoring.of(unfitted, material.candidates(), material.scope(), work);
        List<double[]> context = new ArrayList<>();
        float[] targets = Draw.targets(
                truth instanceof LabelledPairs listed
                        ? listed.pairs()
                        : scoring.odds().pairs(),
                truth);
        for (int round = 0; round < CONTEXT_ROUNDS && settings.isOn(Setting.CONTEXT); round++) {
            context.add(fitContext(scoring, targets, work));
            scoring = scoring.withContext(context.get(round), work);
        }
        Scoring onTrainingData = scoring;
        return new Found(
                EvidenceModel.of(labels(), spread(evolution.best().genes()), context, importance()),
                scope -> onTrainingData,
                true);
    }

    /** For each pair, the best chromosome refitted without the entities of that pair's fold. */
    private LongFunction<double[]> weightsNotFittedTo(Work work) {
        double[] best = evolution.best().genes();
        if (!settings.isOn(Setting.REFINE)) {
            double[] genes = spread(best);
            return pair -> genes;
        }
        int[] entityOf = truth.linked(material.profiles().size()).numbered();
        Examples examples = material.examples();
        List<double[]> ofFold = work.map("Checking on held-back entities", FOLDS, fold -> {
            float[] counts = examples.counts().clone();
            for (int i = 0; i < counts.length; i++) {
                counts[i] *= foldOf(material.pairs()[i], entityOf) == fold ? 0 : 1;
            }
            return spread(new PenalisedLoss(examples.with(examples.targets(), counts), EvidenceLearner.PENALTY, work)
                    .minimise(best));
        });
        return pair -> ofFold.get(foldOf(pair, entityOf));
    }

    /** All pairs between the same two entities fall in one fold. */
    private static int foldOf(long pair, int[] entityOf) {
        return Math.max(entityOf[Pair.left(pair)], entityOf[Pair.right(pair)]) % FOLDS;
    }

    private double[] fitContext(EvidenceScoring scoring, float[] targets, Work work) {
        EvidenceScoring.Odds odds =
                truth instanceof LabelledPairs listed ? scoring.odds(listed.pairs(), work) : scoring.odds();
        Examples examples = Examples.of(
                Draw.hardest(targets, odds.last(), CONTEXT_EXAMPLES),
                ContextGene.COUNT,
                () -> scoring.nextContext(odds),
                work);
        double[] centre = new double[ContextGene.COUNT];
        centre[ContextGene.LAST_ROUND.ordinal()] = 4;
        double[] unchanged = examples.gather(centre);
        return examples.spread(
                new PenalisedLoss(examples, unchanged, Integer.getInteger("cpen", 100) / 100.0, work)
                        .minimise(unchanged),
                ContextGene.COUNT);
    }

    private double[] spread(double[] weights) {
        return material.examples().spread(weights, material.genome().size());
    }

    private List<String> labels() {
        return material.profiles().dataset().labels();
    }
}
