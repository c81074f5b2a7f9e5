package likeness.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import likeness.compare.Idf;

/**
 * Ranks the indexed profiles by the weight of the keys that they share with one profile, a posting list at a time.
 * First {@link #locate} the keys of some rows, then {@link #search} for each. One instance serves one thread.
 */
final class KeySearch {
    private static final int ALWAYS_KEPT = 4;
    private static final float SHARE_OF_BEST = 0.2f;

    private final KeyIndex index;
    private final int visits;

    /** How many entries of a posting list are the searching profile's own. */
    private final int ownEntries;

    private final float[] weightOfSize;
    private final ScoreAccumulator shared;
    private final float[] strengths;
    private final int[] members;
    private final HubFinder hubFinder;
    private final IntArrayList hubs = new IntArrayList();

    /** The posting lists to visit: a size in the high 32 bits and a key in the low, so that they sort by size. */
    private final long[] lists;

    /** Best first: a strength's float bits in the high 32 bits and a profile in the low. */
    private final long[] nearest;

    private int found;
    private Keys keys = new Keys(new int[1], new int[0], new byte[0]);
    private KeyIndex.Lists located = KeyIndex.Lists.NONE;

    /** Is told whether the profiles that will search are themselves in the index. */
    KeySearch(KeyIndex index, SearchEffort effort, boolean areIndexed) {
        this.index = index;
        this.visits = effort.visits();
        this.ownEntries = areIndexed ? 1 : 0;
        this.strengths = new float[visits + 2];
        this.shared = new ScoreAccumulator(strengths.length);
        this.members = new int[visits + 1];
        this.hubFinder = new HubFinder(index, effort);
        this.lists = new long[effort.keys()];
        this.nearest = new long[effort.nearest()];
        this.weightOfSize = new float[visits + 1];
        Idf idf = new Idf(index.profiles());
        for (int size = 1; size < weightOfSize.length; size++) {
            weightOfSize[size] = (float) (idf.level(size) * Math.pow(size, -effort.crowding()));
        }
    }

    void locate(Keys ofRows, int fromRow, int toRow) {
        keys = ofRows;
        located = index.locate(keys.hashes(), keys.start()[fromRow], keys.start()[toRow], located);
    }

    /** Finds the row's nearest profiles and its hubs, among those that pass the test. */
    void search(int row, IntPredicate mayMatch) {
        int count = sortLists(row);
        visitLists(count);
        rank(mayMatch);
        hubs.clear();
        hubFinder.find(keys, located, lists, count, keys.start()[row + 1] - keys.start()[row], hub -> {
            if (mayMatch.test(hub)) {
                hubs.add(hub);
            }
        });
    }

    /** How many near profiles the last search found. */
    int found() {
        return found;
    }

    int profile(int rank) {
        return (int) nearest[rank];
    }

    float strength(int rank) {
        return Float.intBitsToFloat((int) (nearest[rank] >>> Integer.SIZE));
    }

    /** What the {@link HubFinder} found in the lists that were too long to visit. */
    IntList hubs() {
        return hubs;
    }

    private int sortLists(int row) {
        int count = 0;
        for (int key = keys.start()[row]; key < keys.start()[row + 1]; key++) {
            lists[count] = (long) located.size(key) << Integer.SIZE | key;
            count += located.size(key) > ownEntries ? 1 : 0;
        }
        Arrays.sort(lists, 0, count);
        return count;
    }

    /** Visits the shortest lists first, since they say the most, until the budget is spent. */
    private void visitLists(int count) {
        int budget = visits;
        for (int i = 0; i < count && located.size((int) lists[i]) <= budget; i++) {
            int key = (int) lists[i];
            int size =
                    index.copy(keys.hashes()[key], located.start(key), located.start(key) + located.size(key), members);
            shared.add(members, size, (1 + keys.weight(key)) * weightOfSize[size]);
            budget -= size - ownEntries;
        }
    }

    /** Keeps the strongest few by insertion sort, and then drops those far behind the best. */
    private void rank(IntPredicate mayMatch) {
        for (int i = 0; i < shared.size(); i++) {
            strengths[i] = shared.sum(i) * index.lengthNorm(shared.profile(i));
        }
        found = 0;
        for (int i = 0; i < shared.size(); i++) {
            int other = shared.profile(i);
            long entry = (long) Float.floatToRawIntBits(strengths[i]) << Integer.SIZE | other;
            if ((found < nearest.length || entry > nearest[found - 1]) && mayMatch.test(other)) {
                int at = found < nearest.length ? found++ : found - 1;
                for (; at > 0 && nearest[at - 1] < entry; at--) {
                    nearest[at] = nearest[at - 1];
                }
                nearest[at] = entry;
            }
        }
        shared.clear();
        while (found > ALWAYS_KEPT && strength(found - 1) < SHARE_OF_BEST * strength(0)) {
            found--;
        }
    }
}
