package likeness.match;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.cluster.AppliedRules;
import likeness.cluster.Clusterer;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.cluster.Conflict;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.cluster.HardRules;
import likeness.cluster.Obstacle;
import likeness.compare.types.TypedComparer;
import likeness.evaluate.Confusion;
import likeness.evaluate.PairEvaluation;
import likeness.learn.Model;
import likeness.pairs.Pair;
import likeness.score.Scoring;
import likeness.score.cosine.CosineModel;
import likeness.score.evidence.EvidenceScoring;
import likeness.store.Dataset;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * A {@link Model} applied to a dataset. Moving the threshold needs no new scoring.
 *
 * @param dataset with its columns read under the model's fields; profiles keep their numbers
 * @param rules the model's
 */
public record MatchResult(
        Dataset dataset,
        Model model,
        Scoring scoring,
        Constraints constraints,
        AppliedRules rules,
        Dendrogram dendrogram) {
    /** Clusters scores that are already there. */
    public static MatchResult of(Dataset dataset, Model model, Scoring scoring, Constraints constraints, Work work) {
        return of(dataset, model, scoring, constraints, AppliedRules.of(model.rules(), dataset, work), work);
    }

    static MatchResult of(
            Dataset dataset, Model model, Scoring scoring, Constraints constraints, AppliedRules rules, Work work) {
        Dendrogram dendrogram =
                new Clusterer(dataset, model.linkage(), model.linkType(), constraints, rules).cluster(scoring, work);
        return new MatchResult(dataset, model, scoring, constraints, rules, dendrogram);
    }

    /** The same scorer under another threshold, linkage, link type or rules. Only what they change is done again. */
    public MatchResult decidedAs(Model other, Work work) {
        boolean keepsRules = Objects.equals(other.rules(), model.rules());
        AppliedRules applied = keepsRules ? rules : AppliedRules.of(other.rules(), dataset, work);
        if (other.linkType().on(dataset) != model.linkType().on(dataset)
                || !other.rules().within().equals(model.rules().within())) {
            Dataset blocked = applied.blocked(dataset);
            return of(
                    blocked, other, other.scorer().score(blocked, other.linkType(), work), constraints, applied, work);
        }
        return other.linkage() == model.linkage() && keepsRules
                ? new MatchResult(dataset, other, scoring, constraints, rules, dendrogram)
                : of(dataset, other, scoring, constraints, applied, work);
    }

    /** Under these rules in place of the model's. */
    public MatchResult ruledBy(HardRules others, Work work) {
        return Objects.equals(others, model.rules()) ? this : decidedAs(model.withRules(others), work);
    }

    /** The same scores, clustered under other answers. */
    public MatchResult boundBy(Constraints answers, Work work) {
        return answers.saysTheSameAs(constraints) ? this : of(dataset, model, scoring, answers, rules, work);
    }

    /** Where a rule gave way to an answer or to another rule. Each call works them out anew. */
    public List<Conflict> conflicts() {
        return clusterer().conflicts(scoring.links());
    }

    /** What forbids merging the clusters of two profiles that are apart. */
    public Optional<Obstacle> obstacle(Clusters clusters, int a, int b) {
        return clusterer().obstacle(clusters, a, b);
    }

    /** The clusters at the model's own threshold. */
    public Clusters clusters() {
        return clustersAt(model.threshold());
    }

    public Clusters clustersAt(double threshold) {
        return dendrogram.cut(threshold);
    }

    public Confidence confidence(Clusters clusters, double threshold) {
        return isBlind()
                ? Confidence.none(clusters)
                : new Confidence(clusters, scoring.links(), threshold, constraints, rules)
                        .doubted(dendrogram, threshold, model.scorer().doubt());
    }

    public Trust trust(Clusters clusters, double threshold) {
        return trust(clusters, confidence(clusters, threshold));
    }

    public Trust trust(Clusters clusters, Confidence confidence) {
        Trust.Scores scores =
                model.scorer() instanceof CosineModel ? Trust.Scores.SIMILARITIES : Trust.Scores.PROBABILITIES;
        return Trust.of(clusters, confidence, isBlind() ? Trust.Scores.BLIND : scores);
    }

    /** Whether every field is of a type that is never compared. */
    public boolean isBlind() {
        return scoring instanceof EvidenceScoring scored
                && scored.evidence().profiles().schema().types().stream().noneMatch(TypedComparer::isCompared);
    }

    /** The share, from 0 to 1, of the pairs matched in either result on which the two disagree. */
    public double changeFrom(MatchResult earlier) {
        Confusion change =
                Confusion.of(clusters(), new Entities(earlier.clusters().clusterOf()));
        long changed = change.falseMatches() + change.missedMatches();
        return changed == 0 ? 0 : (double) changed / (changed + change.trueMatches());
    }

    /** Whether the scores were sure of the opposite of any of these answers. */
    public boolean isContradictedBy(LabelledPairs answers, Work work) {
        long[] pairs = answers.pairs();
        double[] scores = scoring.score(pairs, work);
        return IntStream.range(0, pairs.length).anyMatch(i -> {
            boolean isSame = answers.answer(Pair.left(pairs[i]), Pair.right(pairs[i])) == Answer.SAME;
            return (isSame ? 1 - scores[i] : scores[i]) >= Trust.SURE;
        });
    }

    public PairEvaluation evaluate(Truth truth, Work work) {
        return PairEvaluation.of(scoring, truth, work);
    }

    private Clusterer clusterer() {
        return new Clusterer(dataset, model.linkage(), model.linkType(), constraints, rules);
    }
}
