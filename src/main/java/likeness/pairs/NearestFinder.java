package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import likeness.profile.Dataset;
import likeness.profile.Pair;

/** Finds each profile's nearest others by the weight of the keys that they share. One finder serves one thread. */
final class NearestFinder {
    /** When a profile has only crowded keys, this many of them are sampled. */
    private static final int SAMPLED_KEYS = 4;

    private static final int ALWAYS_KEPT = 4;
    private static final float SHARE_OF_BEST = 0.2f;

    private final Dataset dataset;
    private final KeyIndex index;
    private final SearchEffort effort;
    private final boolean acrossOnly;
    private final float[] sizeDiscount;
    private final Rarity rarity;
    private final float[] shared;
    private final int[] touched;
    private final long[] lists;
    private final long[] nearest = new long[SearchEffort.NEAREST];
    private final LongArrayList found = new LongArrayList();
    private final IntArrayList strengths = new IntArrayList();
    private int touchedCount;

    /** Takes, for each profile, a factor that makes up for its having many keys to share. */
    NearestFinder(Dataset dataset, KeyIndex index, SearchEffort effort, Scope scope, float[] sizeDiscount) {
        this.dataset = dataset;
        this.index = index;
        this.effort = effort;
        this.acrossOnly = scope.on(dataset) != Scope.ALL;
        this.sizeDiscount = sizeDiscount;
        this.rarity = new Rarity(dataset.size());
        this.shared = new float[dataset.size()];
        this.touched = new int[2 * effort.visits() + 1];
        this.lists = new long[effort.keys()];
    }

    /** The {@link Pair}s that the profiles from {@code from} to {@code to}, all in one block, propose. */
    long[] find(int from, int to) {
        KeyMaker.Keys keys = index.keysOfBlock(from / PreparedProfiles.BLOCK_ROWS);
        found.clear();
        strengths.clear();
        for (int profile = from; profile < to; profile++) {
            visitLists(profile, keys);
            propose(profile, pickNearest(profile));
        }
        return strongest((int) (effort.kept() * (to - from)));
    }

    /** Visits the shortest lists first, since they say the most. */
    private void visitLists(int profile, KeyMaker.Keys keys) {
        int row = profile % PreparedProfiles.BLOCK_ROWS;
        int count = 0;
        for (int key = keys.start()[row]; key < keys.start()[row + 1]; key++) {
            int size = index.end(keys.hashes()[key]) - index.start(keys.hashes()[key]);
            lists[count] = (long) size << Integer.SIZE | key;
            count += size > 1 ? 1 : 0;
        }
        Arrays.sort(lists, 0, count);
        int left = effort.visits();
        int sampled = 0;
        for (int i = 0; i < count && sampled < SAMPLED_KEYS; i++) {
            int size = (int) (lists[i] >>> Integer.SIZE);
            int key = (int) lists[i];
            int start = index.start(keys.hashes()[key]);
            float weight = (1 + (keys.weights()[key] & 0xFF)) * rarity.level(size);
            if (size <= left) {
                visit(start, start + size, weight);
                left -= size;
            } else if (4 * left > 3 * effort.visits()) {
                visitAround(profile, start, start + size, weight);
                sampled++;
            }
        }
    }

    /** The members of a large cluster stand near the same others in each of its lists. */
    private void visitAround(int profile, int start, int end, float weight) {
        int own = Arrays.binarySearch(index.members(), start, end, profile);
        int reach = effort.visits() / SAMPLED_KEYS / 2;
        visit(Math.max(start, own - reach), Math.min(end, own + reach), weight);
    }

    private void visit(int start, int end, float weight) {
        int[] members = index.members();
        int count = touchedCount;
        for (int i = start; i < end; i++) {
            int other = members[i];
            float before = shared[other];
            touched[count] = other;
            count += before == 0 ? 1 : 0;
            shared[other] = before + weight;
        }
        touchedCount = count;
    }

    /** Fills {@link #nearest}, best first, with a strength and a profile in each entry, and tells how many. */
    private int pickNearest(int profile) {
        int count = 0;
        for (int i = 0; i < touchedCount; i++) {
            int other = touched[i];
            long entry = (long) Float.floatToRawIntBits(shared[other] * sizeDiscount[other]) << Integer.SIZE | other;
            shared[other] = 0;
            if ((count < nearest.length || entry > nearest[count - 1])
                    && other != profile
                    && !(acrossOnly && dataset.sourceOf(other) == dataset.sourceOf(profile))) {
                int at = count < nearest.length ? count++ : count - 1;
                for (; at > 0 && nearest[at - 1] < entry; at--) {
                    nearest[at] = nearest[at - 1];
                }
                nearest[at] = entry;
            }
        }
        touchedCount = 0;
        return count;
    }

    private void propose(int profile, int count) {
        for (int i = 0; i < count && (i < ALWAYS_KEPT || strength(i) >= SHARE_OF_BEST * strength(0)); i++) {
            found.add(Pair.of(profile, (int) nearest[i]));
            strengths.add(Float.floatToRawIntBits(strength(i) * sizeDiscount[profile]));
        }
    }

    private float strength(int rank) {
        return Float.intBitsToFloat((int) (nearest[rank] >>> Integer.SIZE));
    }

    private long[] strongest(int most) {
        if (found.size() <= most) {
            return found.toLongArray();
        }
        int[] sorted = strengths.toIntArray();
        IntArrays.radixSort(sorted);
        int least = sorted[sorted.length - most];
        return IntStream.range(0, sorted.length)
                .filter(i -> strengths.getInt(i) >= least)
                .mapToLong(found::getLong)
                .toArray();
    }
}
