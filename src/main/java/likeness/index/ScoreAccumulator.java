package likeness.index;

import java.util.Arrays;

/** Sums a weight for each of a few profiles out of many, in a table small enough to stay in the cache. */
final class ScoreAccumulator {
    private static final int EMPTY = -1;

    private final int[] profiles;
    private final float[] sums;
    private final int[] slotsInUse;
    private int size;

    ScoreAccumulator(int mostProfiles) {
        profiles = new int[8 * Integer.highestOneBit(mostProfiles)];
        sums = new float[profiles.length];
        slotsInUse = new int[mostProfiles + 1];
        Arrays.fill(profiles, EMPTY);
    }

    /**
     * Adds the weight to each of the list's first profiles. Profiles are in hash order, so their numbers spread evenly.
     */
    void add(int[] list, int count, float weight) {
        int mask = profiles.length - 1;
        for (int i = 0; i < count; i++) {
            int profile = list[i];
            int slot = profile & mask;
            // Probes while another profile has the slot. One branch for both "free" and "its own" is easier to predict.
            while (Math.min(profiles[slot] + 1, profiles[slot] ^ profile) > 0) {
                slot = (slot + 1) & mask;
            }
            slotsInUse[size] = slot;
            // Counts the slot only if it was empty.
            size += profiles[slot] >>> 31;
            profiles[slot] = profile;
            sums[slot] += weight;
        }
    }

    int size() {
        return size;
    }

    int profile(int index) {
        return profiles[slotsInUse[index]];
    }

    float sum(int index) {
        return sums[slotsInUse[index]];
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            profiles[slotsInUse[i]] = EMPTY;
            sums[slotsInUse[i]] = 0;
        }
        size = 0;
    }
}
