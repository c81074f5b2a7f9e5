package likeness.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import likeness.ga.Breeding;
import likeness.ga.Evolution;
import likeness.ga.Refinement;
import likeness.ga.Weights;
import likeness.learn.evidence.Examples;
import likeness.learn.evidence.Fitting;
import likeness.learn.evidence.ImportanceSample;
import likeness.learn.evidence.PenalisedLoss;
import likeness.pairs.Pair;
import likeness.score.Scoring;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.LinearScorer;
import likeness.score.evidence.Prior;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/** One run for the evidence model: the genetic algorithm evolves the genes of the fields, and then context is fitted. */
final class EvidenceSearch implements Search {
    private static final double LARGEST_WEIGHT = 1000;

    private static final int FOLDS = 4;

    private static final int CONTEXT_EXAMPLES = 8000;

    private final EvidenceLearner.Material material;
    private final Fitting fitting;
    private final Examples examples;
    private final Truth truth;
    private final Settings settings;
    private final Evolution<Weights> evolution;

    EvidenceSearch(EvidenceLearner.Material material, Truth truth, Settings settings, Work work) {
        this.material = material;
        this.fitting = material.fitting();
        this.examples = material.examples();
        this.truth = truth;
        this.settings = settings;
        PenalisedLoss loss = fitting.loss(examples, work);
        this.evolution = new Evolution<>(
                loss,
                settings.weightVariation(-LARGEST_WEIGHT, LARGEST_WEIGHT),
                settings.isOn(Setting.REFINE) ? loss : Refinement.none(),
                settings.plan(examples.columns()));
    }

    @Override
    public Breeding breeding() {
        return evolution;
    }

    @Override
    public Map<String, Double> importance() {
        return fitting.importance(examples, evolution.best().genes());
    }

    @Override
    public Found finish(Work work) {
        EvidenceScoring scoring = EvidenceScoring.of(crossFitted(work), work);
        List<double[]> context = new ArrayList<>();
        for (int round = 0; round < Prior.CONTEXT_ROUNDS && settings.isOn(Setting.CONTEXT); round++) {
            EvidenceScoring.Odds odds =
                    truth instanceof LabelledPairs listed ? scoring.odds(listed.pairs(), work) : scoring.odds();
            ImportanceSample draw = ImportanceSample.hardest(
                    ImportanceSample.targets(odds.pairs(), truth), odds.last(), CONTEXT_EXAMPLES);
            context.add(fitting.context(scoring, odds, draw.fairToEntities(odds.pairs(), truth), work));
            scoring = scoring.withContext(context.get(round), work);
        }
        Scoring onTrainingData = scoring;
        return new Found(fitting.model(examples, evolution.best().genes(), context), linkType -> onTrainingData, true);
    }

    /** Weighs each pair with the best chromosome refitted without that pair's fold. */
    private LinearScorer crossFitted(Work work) {
        double[] best = evolution.best().genes();
        if (!settings.isOn(Setting.REFINE)) {
            // Refitting would be refinement, and would hide what the genetic algorithm does alone.
            return fitting.scorer(examples, best);
        }
        int[] entityOf = truth.linked(fitting.evidence().profiles().size()).numbered();
        List<double[]> ofFold = work.map("Checking on held-back entities", FOLDS, fold -> {
            Examples others = examples.without(i -> foldOf(material.pairs()[i], entityOf) == fold);
            return fitting.chromosome(examples, fitting.loss(others, work).minimise(best));
        });
        return new LinearScorer(fitting.evidence(), pair -> ofFold.get(foldOf(pair, entityOf)));
    }

    /** All pairs between the same two entities fall in one fold. */
    private static int foldOf(long pair, int[] entityOf) {
        return Math.max(entityOf[Pair.left(pair)], entityOf[Pair.right(pair)]) % FOLDS;
    }
}
