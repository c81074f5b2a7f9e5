package likeness.engine;

import java.util.Optional;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.evaluate.BCubed;
import likeness.evaluate.Confusion;
import likeness.history.Changes;
import likeness.history.Ledger;
import likeness.match.MatchResult;
import likeness.project.IdHistory;
import likeness.work.Work;

/**
 * A result's clusters at one threshold.
 *
 * @param history what the ids continue
 * @param confusion of the pairs that share a cluster; present if the data has truth
 */
public record Cut(
        Result result,
        double threshold,
        Clusters clusters,
        ClusterIds ids,
        IdHistory history,
        SourceLinks sourceLinks,
        Optional<Confusion> confusion,
        Optional<BCubed> bCubed) {
    public static Cut of(Result result, double threshold, IdHistory history, Work work) {
        Clusters clusters = result.matched().clustersAt(threshold);
        return new Cut(
                result,
                threshold,
                clusters,
                result.data().numbering().idsOf(clusters, history, work),
                history,
                SourceLinks.of(result.matched().dataset(), clusters),
                result.data().truth().map(truth -> Confusion.of(clusters, truth)),
                result.data().truth().map(truth -> BCubed.of(clusters, truth)));
    }

    public MatchResult matched() {
        return result.matched();
    }

    /** What changed since the edition before; empty if none is known. Takes a pass over the rows. */
    public Optional<Changes> changes(Work work) {
        return result.data().numbering().changes(clusters, ids, history, work);
    }

    /** The cluster ids, for newer data to continue; empty if this data's ids were exported, since those count. Slow. */
    public Optional<Ledger> ledgerToContinue(Work work) {
        long edition = Ledger.editionOf(result.data().dataset());
        return history.ledgerFor(edition)
                        .filter(ledger -> ledger.edition() == edition)
                        .isPresent()
                ? Optional.empty()
                : Optional.of(result.data().numbering().ledger(clusters, ids, history, work));
    }
}
