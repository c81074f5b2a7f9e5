package likeness.index;

import java.util.function.IntConsumer;

/**
 * Holds large clusters together. Their posting lists are too long to visit, but all start with the same few members,
 * the hubs, whereas the lists of unrelated common values each start with other profiles. One finder serves one thread.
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

    /**
     * Gives the profiles that head many of one profile's long lists.
     *
     * @param lists the first {@code count} are that profile's, shortest first, with the key in the low 32 bits
     * @param keyCount how many keys the profile has, those that no other shares included
     */
    void find(Keys keys, KeyIndex.Lists located, long[] lists, int count, int keyCount, IntConsumer hubs) {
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
