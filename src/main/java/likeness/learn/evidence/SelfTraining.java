package likeness.learn.evidence;

import java.util.Collections;
import java.util.Optional;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.cluster.Linkage;
import likeness.pairs.Pair;
import likeness.score.evidence.ContextFeature;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.EvidenceModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.score.evidence.Prior;
import likeness.score.evidence.Tuning;
import likeness.work.Work;

/**
 * Fits weights of the list's own on top of the prior, with no labels. The pairs that the clusters are sure of are the
 * examples. Clusters hold pairs that only their neighbours vouch for, and those show what copies look like here.
 */
public final class SelfTraining {
    /** What is learned must not depend on the linkage that a user picks, and one wrong link must not join two clusters. */
    public static final Linkage LINKAGE = Linkage.AVERAGE;

    private static final int EXAMPLES = 5000;

    /** A list's scores and clusters, and the chromosome that gave them. */
    public record Result(double[] chromosome, EvidenceScoring scoring, Dendrogram dendrogram) {
        public EvidenceModel model() {
            Evidence evidence = scoring.evidence();
            return new Fitting(evidence)
                    .model(
                            chromosome,
                            Collections.nCopies(Prior.CONTEXT_ROUNDS, ContextFeature.priorAlone()),
                            evidence.importance(field -> 0))
                    .withDoubt(
                            Tuning.DOUBT * (1 + evidence.prior().orElseThrow().disagreement()));
        }
    }

    private SelfTraining() {}

    /** Starts from the prior alone. A long list learns once, from an excerpt, so that all its pairs are scored only once. */
    public static Result from(Evidence evidence, Work work) {
        double[] priorAlone = evidence.layout().priorAlone();
        Evidence excerpt = evidence.excerpt();
        Result result = scored(excerpt, priorAlone, work);
        if (excerpt.searched() < evidence.searched()) {
            return scored(evidence, taughtBy(result, work).orElse(priorAlone), work);
        }
        for (int round = 0; round < Tuning.SELF_TRAINING_ROUNDS; round++) {
            result = taughtBy(result, work)
                    .map(taught -> scored(evidence, taught, work))
                    .orElse(result);
        }
        return result;
    }

    /** The chromosome that fits the clusters' sure pairs; empty if those are so few that they would only confirm themselves. */
    private static Optional<double[]> taughtBy(Result last, Work work) {
        Evidence evidence = last.scoring().evidence();
        EvidenceScoring.Odds odds = last.scoring().odds();
        float[] guesses = guesses(odds.pairs(), evidence.searched(), last.dendrogram());
        double matches = ImportanceSample.matches(guesses);
        if (matches < Tuning.GUESSED_MATCHES) {
            return Optional.empty();
        }
        Fitting fitting = new Fitting(evidence);
        ImportanceSample sample = ImportanceSample.hardest(guesses, odds.own(), EXAMPLES)
                .times((float) (Tuning.GUESSED_MATCHES / matches));
        Examples examples = fitting.examples(odds.pairs(), sample, work);
        return Optional.of(fitting.chromosome(examples, fitting.fit(examples, work)));
    }

    private static Result scored(Evidence evidence, double[] chromosome, Work work) {
        EvidenceScoring scoring = new Fitting(evidence).score(chromosome, work);
        Clusterer clusterer =
                new Clusterer(evidence.profiles().dataset(), LINKAGE, evidence.linkType(), Constraints.NONE);
        return new Result(chromosome, scoring, clusterer.cluster(scoring, work));
    }

    private static float[] guesses(long[] pairs, int searched, Dendrogram dendrogram) {
        Clusters sure = dendrogram.cut(Tuning.SURE);
        Clusters possible = dendrogram.cut(1 - Tuning.SURE);
        float[] guesses = new float[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            int a = Pair.left(pairs[i]);
            int b = Pair.right(pairs[i]);
            boolean isOpen = a >= searched || sure.together(a, b) != possible.together(a, b);
            guesses[i] = isOpen ? ImportanceSample.UNKNOWN : sure.together(a, b) ? 1 : 0;
        }
        return guesses;
    }
}
