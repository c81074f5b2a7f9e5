package likeness.cluster;

import java.util.List;
import java.util.Optional;
import likeness.index.LinkType;
import likeness.pairs.ScoredPairs;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.work.Work;

/** Builds the {@link Dendrogram} of one dataset's links. Equal scores merge in the order of the profiles' content. */
public record Clusterer(
        Dataset dataset, Linkage linkage, LinkType linkType, Constraints constraints, AppliedRules rules) {
    public Clusterer(Dataset dataset, Linkage linkage, LinkType linkType, Constraints constraints) {
        this(dataset, linkage, linkType, constraints, AppliedRules.NONE);
    }

    /** Clusters a model's links. */
    public Dendrogram cluster(Scoring scoring, Work work) {
        // The paper's method is left as published: every pair is scored, and the scores alone decide.
        boolean isPapers = scoring.isExhaustive() && linkage == Linkage.COMPONENTS;
        return cluster(scoring.links(), scoring.isExhaustive(), !scoring.judgesCopies() && !isPapers, work);
    }

    /**
     * Merges clusters for as long as any link joins two.
     *
     * @param absentIsZero whether a pair outside the links scored 0, as opposed to never being compared
     * @param copiesJoin whether identical profiles join whatever they score
     */
    public Dendrogram cluster(ScoredPairs links, boolean absentIsZero, boolean copiesJoin, Work work) {
        MergeGuard guard = guard();
        Merges merges = new Merges();
        CertainMerges certain = new CertainMerges(dataset, rules, guard, merges);
        certain.obey(constraints, links);
        if (copiesJoin) {
            certain.joinCopies(linkType);
        }
        if (linkage == Linkage.AVERAGE) {
            merges.addAll(new AverageLinkage(dataset.size(), links, absentIsZero, guard).merge(work));
        } else {
            work.report("Clustering", 0);
            for (int link : links.bestFirst()) {
                if (links.score(link) > 0 && guard.tryMerge(links.left(link), links.right(link))) {
                    merges.add(links.left(link), links.right(link), links.score(link));
                }
            }
        }
        return merges.toDendrogram(dataset.size());
    }

    /** Where a rule gives way to an answer or to another rule. That is the same at any threshold. */
    public List<Conflict> conflicts(ScoredPairs links) {
        return rules.isEmpty()
                ? List.of()
                : new CertainMerges(dataset, rules, guard(), new Merges()).obey(constraints, links);
    }

    /** What forbids merging the clusters of two profiles that are apart. */
    public Optional<Obstacle> obstacle(Clusters clusters, int a, int b) {
        MergeGuard guard = guard();
        for (int profile : new int[] {a, b}) {
            for (int member : clusters.members().members(clusters.of(profile))) {
                guard.force(profile, member);
            }
        }
        return guard.obstacle(a, b);
    }

    private MergeGuard guard() {
        return new MergeGuard(dataset, linkType, constraints, rules);
    }
}
