package likeness.bench.prior;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import likeness.learn.evidence.ImportanceSample;
import likeness.score.evidence.Context;
import likeness.score.evidence.ContextExtractor;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.FeatureExtractor;
import likeness.score.evidence.LinkStatistics;
import likeness.score.evidence.Prior;
import likeness.score.evidence.Survey;
import likeness.score.network.Network;
import likeness.score.network.NetworkTrainer;
import likeness.score.network.NetworkTrainer.Lesson;
import likeness.work.Work;

/** Fits the prior's networks one after another, each to what those before it make of the lists. */
final class PriorFitting {
    private static final int STEPS = 56_000;
    private static final int EXAMPLES = 2500;

    private final List<Study> studies;
    private final Work work;

    private PriorFitting(List<Study> studies, Work work) {
        this.studies = studies;
        this.work = work;
    }

    static Prior fit(List<Study> studies, Work work) {
        return new PriorFitting(studies, work).fit();
    }

    private Prior fit() {
        Network glance = NetworkTrainer.fit(Survey.SHAPE, forEach(i -> glanceLesson(studies.get(i))), STEPS / 4, 1);
        List<float[][]> adapted = forEach(i -> studies.get(i).after(glance, work.alone()));
        Network evidence = NetworkTrainer.fit(
                Survey.SHAPE, forEach(i -> evidenceLesson(studies.get(i), glance, adapted.get(i))), STEPS, 2);
        // Each scoring sees this list grow, and finds the network of its next round in it.
        List<Network> context = new ArrayList<>();
        List<EvidenceScoring> scorings = forEach(i ->
                EvidenceScoring.byPrior(studies.get(i).under(evidence.given(adapted.get(i)), context), work.alone()));
        while (context.size() < Prior.CONTEXT_ROUNDS) {
            List<EvidenceScoring> before = scorings;
            context.add(NetworkTrainer.fit(
                    LinkStatistics.SHAPE,
                    forEach(i -> contextLesson(studies.get(i), before.get(i))),
                    STEPS / 4,
                    3 + context.size()));
            if (context.size() < Prior.CONTEXT_ROUNDS) {
                scorings = forEach(i -> before.get(i).withContext(ContextFeature.priorAlone(), work.alone()));
            }
        }
        return new Prior(glance, evidence, context);
    }

    private static Lesson glanceLesson(Study study) {
        long[] pairs = study.candidates();
        ImportanceSample drawn =
                ImportanceSample.balanced(ImportanceSample.targets(pairs, study.truth()), examples(study));
        FeatureExtractor extractor = new FeatureExtractor(study.profiles(), Optional.empty());
        return study.lesson(study.descriptors(), pairs, drawn, i -> extractor.priorInputs(pairs, i), i -> 0);
    }

    private Lesson evidenceLesson(Study study, Network glance, float[][] descriptors) {
        EvidenceScoring.Odds odds = EvidenceScoring.byPrior(
                        study.under(glance.given(study.descriptors()), List.of()), work.alone())
                .odds();
        ImportanceSample drawn = ImportanceSample.hardest(
                ImportanceSample.targets(odds.pairs(), study.truth()), odds.last(), examples(study));
        FeatureExtractor extractor = new FeatureExtractor(study.profiles(), Optional.empty());
        return study.lesson(descriptors, odds.pairs(), drawn, i -> extractor.priorInputs(odds.pairs(), i), i -> 0);
    }

    private static Lesson contextLesson(Study study, EvidenceScoring scoring) {
        EvidenceScoring.Odds odds = scoring.odds();
        float[] targets = ImportanceSample.targets(odds.pairs(), study.truth());
        for (int i = 0; i < targets.length; i++) {
            targets[i] = odds.last()[i] < ContextExtractor.HOPELESS ? ImportanceSample.UNKNOWN : targets[i];
        }
        Context context = scoring.nextContext();
        ContextExtractor extractor = context.extractor();
        return study.lesson(
                context.descriptors(),
                odds.pairs(),
                ImportanceSample.hardest(targets, odds.last(), examples(study)),
                i -> extractor.priorInputs(odds, i),
                i -> ContextExtractor.clamp(odds.last()[i]));
    }

    /** Few enough that the telling pairs are a good part of them. */
    private static int examples(Study study) {
        return Math.min(
                40 + 2 * study.profiles().size(), EXAMPLES + study.profiles().size() / 3);
    }

    private <T> List<T> forEach(IntFunction<T> task) {
        return work.map("Scoring lists", studies.size(), task);
    }
}
