package likeness.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import likeness.index.LinkType;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.text.FoldedWords;

/**
 * Clusters as they grow, refusing any merge that the user's {@link Constraints} or one-to-one links forbid. Threads may
 * work at once on clusters that never meet.
 */
final class MergeGuard {
    private final DisjointSets sets;

    /** Under one-to-one links, a bit for each source that a cluster holds. Clusters go by their lowest profile. */
    private final long[] sources;

    /** The profiles that may never join a cluster. */
    private final Map<Integer, IntArrayList> cannotLink = new ConcurrentHashMap<>();

    /** For each field that must agree, the hashes of the values that each cluster's members have in common. */
    private final List<long[][]> agreedValues = new ArrayList<>();

    MergeGuard(Dataset dataset, LinkType linkType, Constraints constraints) {
        sets = new DisjointSets(dataset.size());
        sources = new long[linkType.on(dataset) == LinkType.ONE_TO_ONE ? dataset.size() : 0];
        Arrays.setAll(sources, profile -> 1L << dataset.sourceOf(profile));
        for (long pair : constraints.different()) {
            cannotLink
                    .computeIfAbsent(Pair.left(pair), unused -> new IntArrayList())
                    .add(Pair.right(pair));
            cannotLink
                    .computeIfAbsent(Pair.right(pair), unused -> new IntArrayList())
                    .add(Pair.left(pair));
        }
        for (String field : constraints.mustAgree()) {
            agreedValues.add(valuesUnder(dataset, dataset.fieldIndex(field)));
        }
    }

    int find(int profile) {
        return sets.find(profile);
    }

    /** Joins the two profiles' clusters unless that is forbidden, and tells whether it did. */
    boolean tryMerge(int a, int b) {
        int first = find(a);
        int second = find(b);
        return first != second && isAllowed(first, second) && force(first, second);
    }

    /** Joins the two profiles' clusters, and tells whether they were apart. */
    boolean force(int a, int b) {
        int kept = Math.min(find(a), find(b));
        int gone = Math.max(find(a), find(b));
        if (!sets.join(kept, gone)) {
            return false;
        }
        if (sources.length > 0) {
            sources[kept] |= sources[gone];
        }
        IntArrayList moved = cannotLink.isEmpty() ? null : cannotLink.remove(gone);
        if (moved != null) {
            cannotLink.computeIfAbsent(kept, unused -> new IntArrayList()).addAll(moved);
        }
        for (long[][] values : agreedValues) {
            long[] shared = shared(values[kept], values[gone]);
            values[kept] = shared.length > 0
                    ? shared
                    : LongStream.concat(Arrays.stream(values[kept]), Arrays.stream(values[gone]))
                            .toArray();
        }
        return true;
    }

    private boolean isAllowed(int first, int second) {
        if (sources.length > 0 && (sources[first] & sources[second]) != 0) {
            return false;
        }
        IntArrayList barred = cannotLink.isEmpty() ? null : cannotLink.get(first);
        if (barred != null && barred.intStream().anyMatch(other -> find(other) == second)) {
            return false;
        }
        for (long[][] values : agreedValues) {
            boolean bothKnown = values[first].length > 0 && values[second].length > 0;
            if (bothKnown && shared(values[first], values[second]).length == 0) {
                return false;
            }
        }
        return true;
    }

    private static long[] shared(long[] first, long[] second) {
        return Arrays.stream(first)
                .filter(value -> Arrays.stream(second).anyMatch(other -> other == value))
                .toArray();
    }

    private static long[][] valuesUnder(Dataset dataset, int field) {
        long[][] values = new long[dataset.size()][];
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        FoldedWords words = new FoldedWords();
        LongArrayList found = new LongArrayList();
        for (int profile = 0; profile < values.length; profile++) {
            found.clear();
            for (cursor.moveTo(profile); cursor.next(); ) {
                if (cursor.field() == field) {
                    cursor.foldInto(words);
                    found.add(words.hash());
                }
            }
            values[profile] = found.toLongArray();
        }
        return values;
    }
}
