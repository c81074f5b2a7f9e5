package likeness.engine;

import java.util.Optional;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.history.Changes;
import likeness.history.Ledger;
import likeness.history.Roster;
import likeness.history.Succession;
import likeness.project.IdHistory;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Gives one set's clusters their ids, and keeps the slow steps of that for the next clustering. Safe on any thread. */
final class Numbering {
    private final Dataset dataset;
    private final Schema schema;
    private @Nullable Roster roster;
    private @Nullable IdHistory followed;
    private Optional<Succession> succession = Optional.empty();

    Numbering(Dataset dataset, Schema schema) {
        this.dataset = dataset;
        this.schema = schema;
    }

    ClusterIds idsOf(Clusters clusters, IdHistory history, Work work) {
        return after(history, work)
                .map(past -> past.idsOf(clusters, history.highest()))
                .orElseGet(() -> ClusterIds.fresh(clusters));
    }

    Optional<Changes> changes(Clusters clusters, ClusterIds ids, IdHistory history, Work work) {
        return after(history, work).flatMap(past -> past.changes(clusters, ids));
    }

    Ledger ledger(Clusters clusters, ClusterIds ids, IdHistory history, Work work) {
        return after(history, work)
                .map(past -> past.next(clusters, ids))
                .orElseGet(() -> Ledger.first(dataset, roster(work), clusters, ids));
    }

    private synchronized Optional<Succession> after(IdHistory history, Work work) {
        if (history.isEmpty()) {
            return Optional.empty();
        }
        if (!history.equals(followed)) {
            succession = history.ledgerFor(Ledger.editionOf(dataset))
                    .map(ledger -> new Succession(ledger, dataset, schema, roster(work), work));
            followed = history;
        }
        return succession;
    }

    private synchronized Roster roster(Work work) {
        if (roster == null) {
            roster = Roster.of(dataset, work);
        }
        return roster;
    }
}
