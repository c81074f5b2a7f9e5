package likeness.pairs;

/**
 * How hard candidate search looks around each profile. A small list can afford trigrams and long lists of look-alikes;
 * as it grows the effort for each profile falls to a floor, so time stays linear.
 *
 * @param keys the most keys that a profile is filed under
 * @param visits how many profiles under those keys are looked at
 * @param kept how many of them are compared in full, on average at most
 */
record SearchEffort(int keys, int visits, double kept) {
    static final int NEAREST = Integer.getInteger("near", 16);

    private static final int KEYS_FOR_TRIGRAMS = 40;

    static SearchEffort of(int profiles) {
        int size = Math.max(profiles, 1);
        return new SearchEffort(
                Math.min(
                        Math.max(Integer.getInteger("keys", 2_000_000) / size, Integer.getInteger("minkeys", 16)), 400),
                Math.min(
                        Math.max(Integer.getInteger("visits", 20_000_000) / size, Integer.getInteger("minvisits", 48)),
                        5000),
                Math.max(400_000.0 / size, Integer.getInteger("kept", 40) / 10.0));
    }

    boolean affordsTrigrams() {
        return keys >= KEYS_FOR_TRIGRAMS;
    }
}
