package likeness.history;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import likeness.text.FoldedWords;
import likeness.work.Work;

/**
 * Finds which earlier row each row of a list continues. A row follows its id, unless it has become a stranger. Where
 * ids are only row numbers, or were dealt anew, it follows its values. Each step is one pass with a hash table.
 */
final class RowFollower {
    static final int NEW = -1;

    private static final long NO_KEY = 0;
    /** A value that more of the unmatched rows hold does not point to any of them. */
    private static final int MOST_HOLDERS = 4;
    /** A source was numbered anew if this share of its unmatched rows is found unchanged under another row's id. */
    private static final double RENUMBERED_SHARE = 0.1;

    private interface PairTest {
        boolean test(int earlierRow, int row);
    }

    private final Roster before;
    private final Roster now;
    private final Resemblance resemblance;
    private final long[] contentBefore;
    private final long[] contentNow;
    private final int[] sourceNow;
    private final int[] earlierOf;
    private final BitSet open = new BitSet();

    private RowFollower(Ledger ledger, Roster now, Resemblance resemblance) {
        this.before = ledger.rows();
        this.now = now;
        this.resemblance = resemblance;
        BitSet columns = comparableColumns();
        this.contentBefore = before.contents(columns);
        this.contentNow = now.contents(columns);
        this.sourceNow = RenamedSources.find(before, contentBefore, now, contentNow);
        this.earlierOf = new int[now.size()];
        Arrays.fill(earlierOf, NEW);
        IntStream.range(0, before.size())
                .filter(row -> ledger.clusterIds()[row] != Ledger.NONE)
                .forEach(open::set);
    }

    /**
     * For each row, the ledger's row that it continues, or {@link #NEW}.
     *
     * @param numbered the sources, by their index in {@code now}, that have no ids of their own
     */
    static int[] follow(Ledger ledger, Roster now, BitSet numbered, Resemblance resemblance, Work work) {
        work.report("Finding the earlier rows", 0);
        return new RowFollower(ledger, now, resemblance).follow(numbered, work);
    }

    private int[] follow(BitSet numbered, Work work) {
        pairOff(
                old -> key(idBefore(old), contentBefore[old]),
                row -> key(idNow(row), contentNow[row]),
                (old, row) -> contentNow[row] != 0);
        work.report("Finding the earlier rows", 0.5);
        BitSet unreliable = renumbered();
        unreliable.or(numbered);
        IntPredicate goesByValues = row -> unreliable.get(now.sourceOf(row));
        pairOff(this::valuesBefore, this::valuesNow, (old, row) -> goesByValues.test(row));
        pairOff(this::idBefore, this::idNow, (old, row) -> {
            long[] marks = before.marks(old);
            boolean idSaysNothing = goesByValues.test(row) && marks.length > 0;
            return idSaysNothing
                    ? resemblance.withoutId(marks, now.marks(row)) >= 0
                    : resemblance.underSameId(marks, now.marks(row)) >= 0;
        });
        // Files may have been joined into one, or one cut in two.
        pairOff(
                old -> key(hash(before.id(old)), contentBefore[old]),
                row -> key(hash(now.id(row)), contentNow[row]),
                (old, row) -> contentNow[row] != 0);
        if (!unreliable.isEmpty()) {
            followEdits(goesByValues);
        }
        return earlierOf;
    }

    /** Pairs unmatched rows that have one key, in their order. */
    private void pairOff(IntToLongFunction keyBefore, IntToLongFunction keyNow, PairTest fits) {
        Long2IntMap first = new Long2IntOpenHashMap(open.cardinality());
        first.defaultReturnValue(NEW);
        int[] next = new int[before.size()];
        for (int old = open.length() - 1; old >= 0; old = open.previousSetBit(old - 1)) {
            next[old] = first.put(keyBefore.applyAsLong(old), old);
        }
        first.remove(NO_KEY);
        unmatched().forEach(row -> {
            long key = keyNow.applyAsLong(row);
            int old = first.get(key);
            if (old != NEW && fits.test(old, row)) {
                first.put(key, next[old]);
                link(old, row);
            }
        });
    }

    /** The sources in which no row is found under its id, or in which ids have shifted to other rows. */
    private BitSet renumbered() {
        LongSet openValues = new LongOpenHashSet();
        LongSet openIds = new LongOpenHashSet();
        open.stream().forEach(old -> {
            openValues.add(valuesBefore(old));
            openIds.add(idBefore(old));
        });
        openValues.remove(NO_KEY);
        int sources = now.sources().size();
        int[] matched = new int[sources];
        int[] left = new int[sources];
        int[] unchanged = new int[sources];
        int[] shifted = new int[sources];
        for (int row = 0; row < now.size(); row++) {
            int source = now.sourceOf(row);
            (earlierOf[row] == NEW ? left : matched)[source]++;
            if (earlierOf[row] == NEW && openValues.contains(valuesNow(row))) {
                unchanged[source]++;
                shifted[source] += openIds.contains(idNow(row)) ? 1 : 0;
            }
        }
        BitSet renumbered = new BitSet();
        for (int source = 0; source < sources; source++) {
            renumbered.set(
                    source,
                    unchanged[source] > matched[source]
                            || shifted[source] >= Math.max(2, RENUMBERED_SHARE * left[source]));
        }
        return renumbered;
    }

    /** Pairs each row with the unmatched earlier row that fits it best, among those that share a rare value with it. */
    private void followEdits(IntPredicate goesByValues) {
        Long2ObjectMap<IntList> holders = new Long2ObjectOpenHashMap<>();
        open.stream().forEach(old -> {
            for (long mark : before.marks(old)) {
                holders.computeIfAbsent(
                                key(sourceNow[before.sourceOf(old)], Mark.value(mark)), unused -> new IntArrayList(1))
                        .add(old);
            }
        });
        unmatched().filter(goesByValues).forEach(row -> {
            long[] marks = now.marks(row);
            Arrays.stream(marks)
                    .mapToObj(mark -> holders.getOrDefault(key(now.sourceOf(row), Mark.value(mark)), IntList.of()))
                    .filter(rows -> rows.size() <= MOST_HOLDERS)
                    .flatMap(List::stream)
                    .distinct()
                    .filter(old -> open.get(old) && resemblance.withoutId(before.marks(old), marks) >= 0)
                    .max(Comparator.comparingDouble(old -> resemblance.withoutId(before.marks(old), marks)))
                    .ifPresent(old -> link(old, row));
        });
    }

    /** The columns that both editions have or, if they have no name in common, all that may say who is meant. */
    private BitSet comparableColumns() {
        BitSet earlier = before.columns();
        BitSet columns = now.columns();
        if (columns.intersects(earlier)) {
            columns.and(earlier);
        } else if (earlier.isEmpty()) {
            columns.clear();
        } else {
            columns.or(earlier);
        }
        BitSet comparable = new BitSet();
        columns.stream()
                .filter(column -> resemblance.isCompared(column) || !resemblance.isPresent(column))
                .forEach(comparable::set);
        return comparable;
    }

    private IntStream unmatched() {
        return IntStream.range(0, now.size()).filter(row -> earlierOf[row] == NEW);
    }

    private void link(int old, int row) {
        earlierOf[row] = old;
        open.clear(old);
    }

    private long idBefore(int old) {
        return key(sourceNow[before.sourceOf(old)], hash(before.id(old)));
    }

    private long idNow(int row) {
        return key(now.sourceOf(row), hash(now.id(row)));
    }

    private long valuesBefore(int old) {
        return contentBefore[old] == 0 ? NO_KEY : key(sourceNow[before.sourceOf(old)], contentBefore[old]);
    }

    private long valuesNow(int row) {
        return key(now.sourceOf(row), contentNow[row]);
    }

    static long key(long first, long second) {
        return HashCommon.murmurHash3(HashCommon.murmurHash3(first + 2) + second);
    }

    static long hash(String id) {
        long hash = 0;
        for (int i = 0; i < id.length(); i++) {
            hash = FoldedWords.extendHash(hash, id.charAt(i));
        }
        return hash;
    }
}
