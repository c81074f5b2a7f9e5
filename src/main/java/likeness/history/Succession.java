package likeness.history;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.Role;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * A dataset as the successor of a {@link Ledger}: which of its rows were there before, and so which ids its clusters
 * inherit. Making one takes a few passes over the rows; any clustering then costs one. Safe on any thread.
 */
public final class Succession {
    private final Ledger ledger;
    private final Dataset dataset;
    private final Roster rows;
    private final long edition;
    private final int[] earlierOf;

    /** {@code rows} is the dataset's roster. */
    public Succession(Ledger ledger, Dataset dataset, Schema schema, Roster rows, Work work) {
        this.ledger = ledger;
        this.dataset = dataset;
        this.rows = rows;
        this.edition = Ledger.editionOf(dataset);
        boolean[] lacksIds = new boolean[dataset.files().size()];
        for (int file = 0; file < lacksIds.length; file++) {
            lacksIds[file] = dataset.files().get(file).columnOf(Role.ID) < 0;
        }
        BitSet numbered = new BitSet();
        IntStream.range(0, dataset.size())
                .filter(profile -> lacksIds[dataset.fileOf(profile)])
                .map(rows::sourceOf)
                .forEach(numbered::set);
        this.earlierOf = RowFollower.follow(ledger, rows, numbered, new Resemblance(dataset, schema), work);
    }

    /**
     * A cluster keeps the id of the earlier one with which it shares most rows. Where two claim one id, the one that
     * shares more has it. Any other cluster gets an id that was never used.
     *
     * @param usedElsewhere the highest id that was given for later editions, if any were matched
     */
    public ClusterIds idsOf(Clusters clusters, int usedElsewhere) {
        Long2IntOpenHashMap shared = new Long2IntOpenHashMap(clusters.count());
        for (int profile = 0; profile < earlierOf.length; profile++) {
            if (earlierOf[profile] != RowFollower.NEW) {
                shared.addTo((long) ledger.clusterIds()[earlierOf[profile]] << 32 | clusters.of(profile), 1);
            }
        }
        long[] claims = shared.keySet().toLongArray();
        long[] weakness = Arrays.stream(claims).map(claim -> -shared.get(claim)).toArray();
        LongArrays.radixSort(weakness, claims);
        int[] ids = new int[clusters.count()];
        Arrays.fill(ids, Ledger.NONE);
        IntSet taken = new IntOpenHashSet(clusters.count());
        for (long claim : claims) {
            if (ids[(int) claim] == Ledger.NONE && taken.add((int) (claim >>> 32))) {
                ids[(int) claim] = (int) (claim >>> 32);
            }
        }
        int highest = taken.size() == ids.length ? ledger.highest() : Math.max(ledger.highest(), usedElsewhere);
        if (highest > Integer.MAX_VALUE - (ids.length - taken.size())) {
            throw new InputException(
                    "The earlier cluster ids are too large to number new clusters after them. Start again without them.");
        }
        for (int cluster = 0; cluster < ids.length; cluster++) {
            if (ids[cluster] == Ledger.NONE) {
                ids[cluster] = ++highest;
            }
        }
        return new ClusterIds(ids, highest);
    }

    /** What changed since the edition before this one; empty if this is the first. */
    public Optional<Changes> changes(Clusters clusters, ClusterIds ids) {
        return hasPast() ? Optional.of(Changes.of(next(clusters, ids), dataset)) : Optional.empty();
    }

    /** The ledger of these clusters. The dataset's profiles come first, and then the rows that were removed. */
    public Ledger next(Clusters clusters, ClusterIds ids) {
        if (!hasPast()) {
            return Ledger.first(dataset, rows, clusters, ids);
        }
        // Exporting one edition twice does not move the point that changes are counted from.
        int[] former = edition == ledger.edition() ? ledger.formerIds() : ledger.clusterIds();
        BitSet continued = new BitSet();
        Arrays.stream(earlierOf).filter(old -> old != RowFollower.NEW).forEach(continued::set);
        int[] removed = IntStream.range(0, former.length)
                .filter(old -> !continued.get(old) && former[old] != Ledger.NONE)
                .toArray();
        return new Ledger(
                edition,
                rows.followedBy(ledger.rows(), removed),
                IntStream.concat(
                                Arrays.stream(clusters.clusterOf()).map(ids::of),
                                Arrays.stream(removed).map(old -> Ledger.NONE))
                        .toArray(),
                IntStream.concat(Arrays.stream(earlierOf), Arrays.stream(removed))
                        .map(old -> old == RowFollower.NEW ? Ledger.NONE : former[old])
                        .toArray(),
                ids.highest());
    }

    private boolean hasPast() {
        return edition != ledger.edition() || ledger.formerIds().length > 0;
    }
}
