package likeness.index;

import java.util.function.IntConsumer;

/**
 * Holds large clusters together. Their keys are too crowded to visit, but the same few members head all their lists,
 * whereas the lists of a stranger's common values start with other profiles each. One finder serves one thread.
 */
final class HubFinder {
    private static final int HEAD = 6;
    private static final int HUBS = 2;
    private static final int FEWEST_SHARED = 3;
    private static final int ONE_KEY_IN = 3;

    private final KeyIndex index;
    private final int crowd;
    private final ScoreAccumulator heads;
    private final int[] members = new int[HEAD];

    HubFinder(KeyIndex index, SearchEffort effort) {
        this.index = index;
        this.crowd = effort.visits() / 4;
        this.heads = new ScoreAccumulator(HEAD * effort.keys());
    }

    /** Takes a profile's lists, shortest first, each as its size above its key, and how many keys it has. Gives the profiles that head many. */
    void find(KeyMaker.Keys keys, KeyIndex.Lists located, long[] lists, int count, int keyCount, IntConsumer hubs) {
        int needed = Math.min(keyCount, Math.max(FEWEST_SHARED, keyCount / ONE_KEY_IN));
        if (count < Math.max(needed, 1) || located.size((int) lists[count - needed]) <= crowd) {
            return;
        }
        for (int i = count - 1; i >= 0 && located.size((int) lists[i]) > crowd; i--) {
            int start = located.start((int) lists[i]);
            heads.add(members, index.copy(keys.hashes()[(int) lists[i]], start, start + HEAD, members), 1);
        }
        float most = 0;
        for (int i = 0; i < heads.size(); i++) {
            most = Math.max(most, heads.sum(i));
        }
        int left = HUBS;
        for (int shared = (int) most; shared >= needed && left > 0; shared--) {
            for (int i = 0; i < heads.size() && left > 0; i++) {
                if (heads.sum(i) == shared) {
                    hubs.accept(heads.profile(i));
                    left--;
                }
            }
        }
        heads.clear();
    }
}
