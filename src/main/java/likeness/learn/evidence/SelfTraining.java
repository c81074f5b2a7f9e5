package likeness.learn.evidence;

import java.util.Collections;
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

    /** Each round scores all pairs again, so a list gets only as many rounds as fit into this many pairs. */
    private static final int PAIRS_IN_ALL = 1_500_000;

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

    /** Goes on from the scores of the prior alone. */
    public static Result from(EvidenceScoring scoring, Work work) {
        return from(scoring, cluster(scoring, work), work);
    }

    /** The same, with the clusters that {@link #LINKAGE} makes of those scores. */
    public static Result from(EvidenceScoring scoring, Dendrogram dendrogram, Work work) {
        Result result = new Result(scoring.evidence().layout().priorAlone(), scoring, dendrogram);
        int rounds = Math.min(
                Tuning.SELF_TRAINING_ROUNDS, PAIRS_IN_ALL / (1 + scoring.odds().pairs().length));
        for (int round = 0; round < rounds; round++) {
            result = round(result, work);
        }
        return result;
    }

    private static Result round(Result last, Work work) {
        EvidenceScoring.Odds odds = last.scoring().odds();
        float[] guesses = guesses(odds.pairs(), last.dendrogram());
        double matches = ImportanceSample.matches(guesses);
        if (matches < Tuning.GUESSED_MATCHES) {
            // So few would only confirm themselves.
            return last;
        }
        Fitting fitting = new Fitting(last.scoring().evidence());
        ImportanceSample sample = ImportanceSample.hardest(guesses, odds.own(), EXAMPLES)
                .times((float) (Tuning.GUESSED_MATCHES / matches));
        Examples examples = fitting.examples(odds.pairs(), sample, work);
        double[] chromosome = fitting.chromosome(examples, fitting.fit(examples, work));
        EvidenceScoring scoring = fitting.score(chromosome, work);
        return new Result(chromosome, scoring, cluster(scoring, work));
    }

    private static Dendrogram cluster(EvidenceScoring scoring, Work work) {
        Evidence evidence = scoring.evidence();
        return new Clusterer(evidence.profiles().dataset(), LINKAGE, evidence.linkType(), Constraints.NONE)
                .cluster(scoring, work);
    }

    private static float[] guesses(long[] pairs, Dendrogram dendrogram) {
        Clusters sure = dendrogram.cut(Tuning.SURE);
        Clusters possible = dendrogram.cut(1 - Tuning.SURE);
        float[] guesses = new float[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            int a = Pair.left(pairs[i]);
            int b = Pair.right(pairs[i]);
            guesses[i] = sure.together(a, b) ? 1 : possible.together(a, b) ? ImportanceSample.UNKNOWN : 0;
        }
        return guesses;
    }
}
