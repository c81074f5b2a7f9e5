package likeness.compare;

/**
 * The words of one profile and the fields that each stands under, in a hash table that is emptied in constant time. A
 * word's entry holds its first field; each further field, which is rare, has an entry of its own.
 */
final class WordTable {
    static final int ABSENT = -1;

    private static final int SLOTS = 4 * ProfileEncoder.MOST_WORDS;
    private static final long ONE_ROUND = 1L << (Long.SIZE - TermCounts.HASH_BITS);

    /**
     * Two longs for each slot, side by side so that a probe reads one cache line: the key, and then a stamp with the
     * round in its high bits and the field in the rest. A slot is in use if it was stamped in the current round.
     */
    private final long[] table = new long[2 * SLOTS];

    private long round = ONE_ROUND;

    void clear() {
        round += ONE_ROUND;
    }

    /** Adds a word, by its {@link ValueCursor#longWordHash}, and tells whether it is new under this field. */
    boolean add(long word, int field) {
        int at = find(word);
        long key = word;
        if (table[at + 1] >= round && table[at + 1] != round + field) {
            key = underField(word, field);
            at = find(key);
        }
        boolean isNew = table[at + 1] < round;
        table[at] = key;
        table[at + 1] = round + field;
        return isNew;
    }

    /** The field under which the word was first added, or {@link #ABSENT}. */
    int firstField(long word) {
        return (int) Math.max(table[find(word) + 1] - round, ABSENT);
    }

    /** Whether the word was added under this field after an earlier one. */
    boolean repeatsUnder(long word, int field) {
        return firstField(underField(word, field)) != ABSENT;
    }

    private static long underField(long word, int field) {
        return (field + 1L) << TermCounts.HASH_BITS | word;
    }

    /** Where the key's slot starts in the table, or the free slot in which it belongs. */
    private int find(long key) {
        int at = 2 * (Long.hashCode(key) & (SLOTS - 1));
        while (table[at + 1] >= round && table[at] != key) {
            at = (at + 2) & (table.length - 1);
        }
        return at;
    }
}
