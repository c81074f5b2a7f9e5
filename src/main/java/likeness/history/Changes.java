package likeness.history;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.store.Dataset;
import likeness.text.EnumNames;
import likeness.text.Wording;

/** The rows that were added or removed, or have another cluster id: in the order of the files, with the removed last. */
public final class Changes {
    private static final int MOST_REMOVED_PER_KEPT = 4;

    private final Ledger ledger;
    private final int[] rows;
    private final Change.Kind[] kinds;

    private Changes(Ledger ledger, int[] rows, Change.Kind[] kinds) {
        this.ledger = ledger;
        this.rows = rows;
        this.kinds = kinds;
    }

    /** From a ledger that {@link Succession#next} made of the dataset. */
    static Changes of(Ledger ledger, Dataset dataset) {
        int[] now = ledger.clusterIds();
        int[] former = ledger.formerIds();
        IntSet formerIds = new IntOpenHashSet(former);
        // For each former cluster, the one that has all its remaining rows.
        Int2IntMap heir = new Int2IntOpenHashMap(formerIds.size());
        for (int profile = 0; profile < dataset.size(); profile++) {
            heir.mergeInt(former[profile], now[profile], (a, b) -> a == b ? a : Ledger.NONE);
        }
        int[] rows = IntStream.range(0, now.length)
                .map(position -> position < dataset.size() ? dataset.inFileOrder(position) : position)
                .filter(row -> now[row] != former[row])
                .toArray();
        IntFunction<Change.Kind> kindOf = row -> {
            if (former[row] == Ledger.NONE) {
                return Change.Kind.ADDED;
            }
            if (now[row] == Ledger.NONE) {
                return Change.Kind.REMOVED;
            }
            if (heir.get(former[row]) == now[row]) {
                return Change.Kind.MERGED;
            }
            return formerIds.contains(now[row]) ? Change.Kind.MOVED : Change.Kind.SPLIT;
        };
        return new Changes(ledger, rows, Arrays.stream(rows).mapToObj(kindOf).toArray(Change.Kind[]::new));
    }

    /** A view, whose changes are made as they are asked for. */
    public List<Change> all() {
        return new AbstractList<>() {
            @Override
            public Change get(int index) {
                int row = rows[index];
                return new Change(
                        ledger.rows().id(row),
                        ledger.rows().source(row),
                        kinds[index],
                        unlessNone(ledger.formerIds()[row]),
                        unlessNone(ledger.clusterIds()[row]),
                        kinds[index] == Change.Kind.REMOVED ? OptionalInt.empty() : OptionalInt.of(row));
            }

            @Override
            public int size() {
                return rows.length;
            }
        };
    }

    public Changes only(Change.Kind kind) {
        int[] chosen = IntStream.range(0, rows.length)
                .filter(i -> kinds[i] == kind)
                .map(i -> rows[i])
                .toArray();
        return new Changes(
                ledger, chosen, Collections.nCopies(chosen.length, kind).toArray(Change.Kind[]::new));
    }

    public long count(Change.Kind kind) {
        return Arrays.stream(kinds).filter(kind::equals).count();
    }

    /** How many rows have the cluster id that they had before. */
    public long kept() {
        return IntStream.range(0, ledger.formerIds().length)
                .filter(row -> ledger.formerIds()[row] == ledger.clusterIds()[row])
                .count();
    }

    /** A warning, if so few of the earlier rows are left that this may be another list altogether. */
    public Optional<String> doubt() {
        return count(Change.Kind.REMOVED) > MOST_REMOVED_PER_KEPT * kept()
                ? Optional.of(
                        "Most of the earlier rows are not in this data. Check that it is the same list, and that its ids are read as before.")
                : Optional.empty();
    }

    /** The counts, in one sentence. */
    public String summary() {
        return Wording.count(kept(), "row") + " kept " + (kept() == 1 ? "its" : "their") + " cluster id; "
                + Arrays.stream(Change.Kind.values())
                        .map(kind -> Wording.number(count(kind)) + " " + EnumNames.of(kind))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    private static OptionalInt unlessNone(int id) {
        return id == Ledger.NONE ? OptionalInt.empty() : OptionalInt.of(id);
    }
}
