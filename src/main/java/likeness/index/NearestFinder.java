package likeness.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.compare.EncodedProfiles;
import likeness.compare.Idf;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import org.apache.commons.numbers.arrays.Selection;

/** Finds each profile's nearest others by the weight of the keys that they share. One finder serves one thread. */
final class NearestFinder {
    private static final int ALWAYS_KEPT = 4;
    private static final float SHARE_OF_BEST = 0.2f;

    private final Dataset dataset;
    private final KeyIndex index;
    private final SearchEffort effort;
    private final boolean acrossOnly;
    private final float[] sizeDiscount;
    private final float[] weightOfSize;
    private final ScoreAccumulator shared;
    private final HubFinder hubs;
    private final LongArrayList toHubs = new LongArrayList();
    private final float[] strengthOfShared;
    private final int[] members;
    private final long[] lists;
    private final long[] nearest;
    private final LongArrayList found = new LongArrayList();
    private final IntArrayList strengths = new IntArrayList();
    private KeyIndex.Lists located = KeyIndex.Lists.NONE;

    /** Takes, for each profile, a factor that makes up for its having many keys to share. */
    NearestFinder(Dataset dataset, KeyIndex index, SearchEffort effort, LinkType linkType, float[] sizeDiscount) {
        this.dataset = dataset;
        this.index = index;
        this.effort = effort;
        this.acrossOnly = linkType.on(dataset) != LinkType.ALL;
        this.sizeDiscount = sizeDiscount;
        this.strengthOfShared = new float[effort.visits() + 2];
        this.hubs = new HubFinder(index, effort);
        this.shared = new ScoreAccumulator(strengthOfShared.length);
        this.members = new int[effort.visits() + 1];
        this.nearest = new long[effort.nearest()];
        this.lists = new long[effort.keys()];
        this.weightOfSize = new float[effort.visits() + 1];
        Idf idf = new Idf(dataset.size());
        for (int size = 1; size < weightOfSize.length; size++) {
            weightOfSize[size] = (float) (idf.level(size) * Math.pow(size, -effort.crowding()));
        }
    }

    /** The {@link Pair}s that the profiles from {@code from} to {@code to}, all in one block, propose. */
    long[] find(int from, int to) {
        KeyMaker.Keys keys = index.keysOfBlock(from / EncodedProfiles.BLOCK_ROWS);
        int firstRow = from % EncodedProfiles.BLOCK_ROWS;
        located = index.locate(keys.hashes(), keys.start()[firstRow], keys.start()[firstRow + to - from], located);
        found.clear();
        strengths.clear();
        toHubs.clear();
        for (int profile = from; profile < to; profile++) {
            visitLists(profile, keys);
            propose(profile, pickNearest(profile));
        }
        keepStrongest((int) (effort.kept() * (to - from)));
        found.addAll(toHubs);
        return found.toLongArray();
    }

    /** Visits the shortest lists first, since they say the most. */
    private void visitLists(int profile, KeyMaker.Keys keys) {
        int row = profile % EncodedProfiles.BLOCK_ROWS;
        int count = 0;
        for (int key = keys.start()[row]; key < keys.start()[row + 1]; key++) {
            lists[count] = (long) located.size(key) << Integer.SIZE | key;
            count += located.size(key) > 1 ? 1 : 0;
        }
        Arrays.sort(lists, 0, count);
        int left = effort.visits();
        for (int i = 0; i < count && located.size((int) lists[i]) <= left; i++) {
            int key = (int) lists[i];
            int size =
                    index.copy(keys.hashes()[key], located.start(key), located.start(key) + located.size(key), members);
            shared.add(members, size, (1 + (keys.weights()[key] & 0xFF)) * weightOfSize[size]);
            left -= size - 1;
        }
        hubs.find(keys, located, lists, count, keys.start()[row + 1] - keys.start()[row], hub -> {
            if (mayMatch(profile, hub)) {
                toHubs.add(Pair.of(profile, hub));
            }
        });
    }

    private boolean mayMatch(int profile, int other) {
        return other != profile && !(acrossOnly && dataset.sourceOf(other) == dataset.sourceOf(profile));
    }

    /** Fills {@link #nearest}, best first, with a strength and a profile in each entry, and tells how many. */
    private int pickNearest(int profile) {
        for (int i = 0; i < shared.size(); i++) {
            strengthOfShared[i] = shared.sum(i) * sizeDiscount[shared.profile(i)];
        }
        int count = 0;
        for (int i = 0; i < shared.size(); i++) {
            int other = shared.profile(i);
            long entry = (long) Float.floatToRawIntBits(strengthOfShared[i]) << Integer.SIZE | other;
            if ((count < nearest.length || entry > nearest[count - 1]) && mayMatch(profile, other)) {
                int at = count < nearest.length ? count++ : count - 1;
                for (; at > 0 && nearest[at - 1] < entry; at--) {
                    nearest[at] = nearest[at - 1];
                }
                nearest[at] = entry;
            }
        }
        shared.clear();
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

    private void keepStrongest(int most) {
        if (found.size() > most) {
            int[] ranked = strengths.toIntArray();
            Selection.select(ranked, ranked.length - most);
            int kept = 0;
            for (int i = 0; i < ranked.length; i++) {
                found.set(kept, found.getLong(i));
                kept += strengths.getInt(i) >= ranked[ranked.length - most] ? 1 : 0;
            }
            found.size(kept);
        }
    }
}
