package likeness.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import likeness.ga.Breeding;
import likeness.ga.Evolution;
import likeness.ga.Weights;
import likeness.index.LinkType;
import likeness.learn.correction.CorrectionSpace;
import likeness.learn.correction.Doubt;
import likeness.learn.evidence.Examples;
import likeness.learn.evidence.Fitting;
import likeness.learn.evidence.ImportanceSample;
import likeness.learn.evidence.PenalisedLoss;
import likeness.learn.evidence.Supervision;
import likeness.pairs.Pair;
import likeness.score.Scoring;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.LinearScorer;
import likeness.score.evidence.Prior;
import likeness.truth.LabelledData;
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
    private final Supervision supervision;
    private final Truth truth;
    private final List<LinkType> linkTypes;
    private final Settings settings;
    private final Evolution<Weights> evolution;

    EvidenceSearch(
            EvidenceLearner.Material material, Truth truth, List<LinkType> linkTypes, Settings settings, Work work) {
        this.material = material;
        this.fitting = material.fitting();
        this.examples = material.examples();
        this.supervision = material.supervision();
        this.truth = truth;
        this.linkTypes = linkTypes;
        this.settings = settings;
        PenalisedLoss loss = fitting.loss(examples, work);
        this.evolution = new Optimisers(settings, work.plugins())
                .ofWeights(loss, loss, examples.columns(), -LARGEST_WEIGHT, LARGEST_WEIGHT);
    }

    @Override
    public Breeding breeding() {
        return evolution;
    }

    @Override
    public Map<String, Double> importance() {
        return fitting.importance(
                examples,
                supervision.between(
                        fitting.priorAlone(examples), evolution.best().genes()));
    }

    /** Context is fitted only after the last generation, so this is the loss without it. */
    @Override
    public DoubleSupplier lossOn(LabelledData heldBack, Work work) {
        // A model reads only the fields that it gives an importance.
        Map<String, Double> everyField = importance();
        return new HeldBackLoss(
                () -> fitting.model(trusted(evolution.leader().genes()), List.of(), everyField),
                heldBack,
                linkTypes.contains(LinkType.ALL) ? LinkType.ALL : LinkType.ACROSS,
                work);
    }

    @Override
    public List<LinkType> linkTypes(LabelledData data, Settings chosen) {
        return linkTypes;
    }

    @Override
    public Found finish(Work work) {
        EvidenceScoring scoring = EvidenceScoring.of(crossFitted(work), work);
        List<double[]> context = new ArrayList<>();
        double[] lastFitted = ContextFeature.priorAlone();
        for (int round = 0; round < Prior.CONTEXT_ROUNDS && settings.isOn(Setting.CONTEXT); round++) {
            lastFitted = nextRound(scoring, work);
            context.add(supervision.between(ContextFeature.priorAlone(), lastFitted));
            scoring = scoring.withContext(context.get(round), work);
        }
        EvidenceModel model = fitting.model(trusted(evolution.best().genes()), context, importance());
        return context.isEmpty() || supervision.fallback().isEmpty()
                ? found(model, scoring)
                : answered(model, scoring, lastFitted, supervision.fallback().get(), work);
    }

    /** As far as the labels are too few to trust what was fitted to them, they correct the model as answers do. */
    private Found answered(
            EvidenceModel model,
            EvidenceScoring scoring,
            double[] lastFitted,
            Supervision.Fallback fallback,
            Work work) {
        Doubt doubt = Doubt.about(scoring, work);
        Doubt.Posterior posterior = doubt.after(fallback.answers(), work);
        CorrectionSpace.Weights answered = posterior.weights();
        CorrectionSpace.Weights weights = new CorrectionSpace.Weights(
                supervision.between(answered.lastRound(), lastFitted),
                supervision.between(answered.chromosome(), new double[answered.chromosome().length]));
        List<String> fields = fitting.evidence().profiles().dataset().fields();
        return found(
                model.corrected(weights.lastRound(), fields, weights.chromosome())
                        .withDoubt(supervision.between(fallback.doubt() * posterior.remaining(), model.doubt())),
                doubt.space().score(weights, work));
    }

    private Found found(EvidenceModel model, Scoring onTrainingData) {
        return new Found(model, linkType -> onTrainingData, OptionalDouble.of(supervision.trustInThreshold()));
    }

    private double[] nextRound(EvidenceScoring scoring, Work work) {
        EvidenceScoring.Odds odds =
                truth instanceof LabelledPairs listed ? scoring.odds(listed.pairs(), work) : scoring.odds();
        ImportanceSample draw =
                ImportanceSample.hardest(ImportanceSample.targets(odds.pairs(), truth), odds.last(), CONTEXT_EXAMPLES);
        return fitting.context(scoring, odds, draw.fairToEntities(odds.pairs(), truth), work);
    }

    /** The model's whole chromosome, from the genes that were fitted. */
    private double[] trusted(double[] genes) {
        return supervision.trusted(fitting.chromosome(examples, genes));
    }

    /** Weighs each pair with the best chromosome refitted without that pair's fold. */
    private LinearScorer crossFitted(Work work) {
        double[] best = evolution.best().genes();
        if (!settings.isOn(Setting.REFINE)) {
            // Refitting would be refinement, and would hide what the genetic algorithm does alone.
            return new LinearScorer(fitting.evidence(), trusted(best));
        }
        int[] entityOf = truth.linked(fitting.evidence().profiles().size()).numbered();
        List<double[]> ofFold = work.map("Checking on held-back entities", FOLDS, fold -> {
            Examples others = examples.without(i -> foldOf(material.pairs()[i], entityOf) == fold);
            return trusted(fitting.loss(others, work).minimise(best));
        });
        return new LinearScorer(fitting.evidence(), pair -> ofFold.get(foldOf(pair, entityOf)));
    }

    /** All pairs between the same two entities fall in one fold. */
    private static int foldOf(long pair, int[] entityOf) {
        return Math.max(entityOf[Pair.left(pair)], entityOf[Pair.right(pair)]) % FOLDS;
    }
}
