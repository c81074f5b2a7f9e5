package likeness.truth;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.pairs.Pair;

/** Truth that lists pairs; nothing is known about the others. */
public final class LabelledPairs implements Truth {
    public static final LabelledPairs NONE = new LabelledPairs(LongSet.of(), LongSet.of());

    private final long[] pairs;
    private final LongSet matching;

    /** Takes the matching and the different {@link Pair}s; no pair is in both. */
    public LabelledPairs(LongSet matching, LongSet different) {
        this.matching = new LongOpenHashSet(matching);
        this.pairs = LongStream.concat(matching.longStream(), different.longStream())
                .sorted()
                .toArray();
    }

    /** Every listed pair, in ascending order. */
    public long[] pairs() {
        return pairs.clone();
    }

    @Override
    public Answer answer(int a, int b) {
        long pair = Pair.of(a, b);
        if (matching.contains(pair)) {
            return Answer.SAME;
        }
        return Arrays.binarySearch(pairs, pair) >= 0 ? Answer.DIFFERENT : Answer.UNKNOWN;
    }

    @Override
    public long matches() {
        return matching.size();
    }

    @Override
    public long known() {
        return pairs.length;
    }

    @Override
    public void forEachMatch(LongConsumer action) {
        Arrays.stream(pairs).filter(matching::contains).forEach(action);
    }

    @Override
    public LabelledPairs select(int[] profiles) {
        Int2IntMap renumbered = new Int2IntOpenHashMap(
                profiles, IntStream.range(0, profiles.length).toArray());
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        for (long pair : pairs) {
            if (renumbered.containsKey(Pair.left(pair)) && renumbered.containsKey(Pair.right(pair))) {
                (matching.contains(pair) ? same : different)
                        .add(Pair.of(renumbered.get(Pair.left(pair)), renumbered.get(Pair.right(pair))));
            }
        }
        return new LabelledPairs(same, different);
    }
}
