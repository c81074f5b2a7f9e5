package likeness.index;

/**
 * How hard candidate search looks around each profile. A small list can afford trigrams and long lists of look-alikes;
 * as it grows the effort for each profile falls to a floor, so time stays linear.
 *
 * @param keys the most keys that a profile is indexed under
 * @param visits how many profiles under those keys are looked at
 * @param kept how many of them are compared in full, on average at most
 * @param usesUniqueTerms whether a value or word that only one profile has is a key. It leads to no other profile of
 *     the list, but is the best key for a query from outside.
 */
record SearchEffort(int keys, int visits, double kept, boolean usesTrigrams, boolean usesUniqueTerms) {
    private static final int MOST_NEAREST = 16;
    private static final int MOST_FOLLOWED = 48;

    private static final int KEYS_IN_ALL = 1_500_000;
    private static final int FEWEST_KEYS = 14;
    private static final int MOST_KEYS = 400;
    private static final int VISITS_IN_ALL = 20_000_000;
    private static final int FEWEST_VISITS = 48;
    private static final int MOST_VISITS = 5000;
    private static final double KEPT_IN_ALL = 400_000;
    private static final double FEWEST_KEPT = 2.65;
    private static final double MOST_CROWDING = 0.75;

    private static final int KEYS_FOR_TRIGRAMS = 30;

    /** Room for the unique values and words of a typical row. */
    private static final int KEYS_FOR_UNIQUE_TERMS = 10;

    static SearchEffort of(int profiles) {
        int size = Math.max(profiles, 1);
        int keys = Math.min(Math.max(KEYS_IN_ALL / size, FEWEST_KEYS), MOST_KEYS);
        return new SearchEffort(
                keys,
                Math.min(Math.max(VISITS_IN_ALL / size, FEWEST_VISITS), MOST_VISITS),
                Math.max(KEPT_IN_ALL / size, FEWEST_KEPT),
                keys >= KEYS_FOR_TRIGRAMS,
                false);
    }

    /** For queries from outside the list. They come one at a time, so each can afford the most visits. */
    static SearchEffort forLookups(int profiles) {
        SearchEffort withinList = of(profiles);
        return new SearchEffort(
                Math.min(withinList.keys + KEYS_FOR_UNIQUE_TERMS, MOST_KEYS),
                MOST_VISITS,
                MOST_NEAREST,
                withinList.usesTrigrams,
                true);
    }

    /** For a query, whose keys take no room in the index. */
    SearchEffort withMostKeys() {
        return new SearchEffort(MOST_KEYS, visits, kept, usesTrigrams, usesUniqueTerms);
    }

    /** How many pairs any one profile proposes at most. */
    int nearest() {
        return (int) Math.min(MOST_NEAREST, 2 * kept);
    }

    /**
     * A key's weight is divided by the number of its profiles to this power. When few pairs can be kept, one rare
     * key in common must outrank the many that neighbours in a street share.
     */
    double crowding() {
        return MOST_CROWDING * FEWEST_KEPT / kept;
    }

    /** How many further pairs a profile's likely links may lead to. */
    int followed() {
        return (int) Math.min(MOST_FOLLOWED, kept * kept / 2);
    }
}
