package likeness.cluster;

import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.work.Work;

/** Builds the {@link Dendrogram} of one dataset's links. Equal scores merge in the order of the profiles' content. */
public record Clusterer(Dataset dataset, Linkage linkage, LinkType linkType, Constraints constraints) {
    private static final double ALWAYS = Double.POSITIVE_INFINITY;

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
        MergeGuard guard = new MergeGuard(dataset, linkType, constraints);
        Merges merges = new Merges();
        for (long pair : constraints.same()) {
            if (guard.force(Pair.left(pair), Pair.right(pair))) {
                merges.add(Pair.left(pair), Pair.right(pair), ALWAYS);
            }
        }
        if (copiesJoin) {
            mergeIdentical(guard, merges);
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

    /**
     * Joins each profile to the earliest of its copies whose cluster may take it. Under one-to-one links a cluster
     * takes one profile of a source, so the search resumes where that source's last one stopped.
     */
    private void mergeIdentical(MergeGuard guard, Merges merges) {
        int[] firstOpen = new int[dataset.sources().size()];
        boolean oneToOne = linkType.on(dataset) == LinkType.ONE_TO_ONE;
        for (int profile = 1; profile < dataset.size(); profile++) {
            if (!dataset.hasValues(profile) || dataset.firstCopy(profile) == profile) {
                continue;
            }
            int source = dataset.sourceOf(profile);
            int copy = Math.max(dataset.firstCopy(profile), firstOpen[source]);
            while (copy < profile && guard.find(copy) != guard.find(profile)) {
                if (guard.tryMerge(copy, profile)) {
                    merges.add(copy, profile, ALWAYS);
                } else {
                    copy++;
                }
            }
            firstOpen[source] = oneToOne ? copy : 0;
        }
    }
}
