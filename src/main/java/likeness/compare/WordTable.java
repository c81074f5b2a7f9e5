package likeness.compare;

/**
 * The words of one profile and the fields that each stands under, in a hash table that is emptied in constant time. A
 * word's entry holds its first field; each further field, which is rare, has an entry of its own.
 */
final class WordTable {
    static final int ABSENT = -1;

    private static final int SLOTS = 4 * ProfileEncoder.MOST_WORDS;

    private final long[] keys = new long[SLOTS];
    private final int[] fields = new int[SLOTS];

    /** A slot is in use if it was written in the current round. */
    private final int[] rounds = new int[SLOTS];

    private int round = 1;

    void clear() {
        round++;
    }

    /** Adds a word, by its {@link ValueCursor#longWordHash}, and tells whether it is new under this field. */
    boolean add(long word, int field) {
        int slot = find(word);
        long key = word;
        if (rounds[slot] == round && fields[slot] != field) {
            key = underField(word, field);
            slot = find(key);
        }
        boolean isNew = rounds[slot] != round;
        rounds[slot] = round;
        keys[slot] = key;
        fields[slot] = field;
        return isNew;
    }

    /** The field under which the word was first added, or {@link #ABSENT}. */
    int firstField(long word) {
        int slot = find(word);
        return rounds[slot] == round ? fields[slot] : ABSENT;
    }

    /** Whether the word was added under this field after an earlier one. */
    boolean repeatsUnder(long word, int field) {
        return firstField(underField(word, field)) != ABSENT;
    }

    private static long underField(long word, int field) {
        return (field + 1L) << TermCounts.HASH_BITS | word;
    }

    private int find(long key) {
        int slot = Long.hashCode(key) & (SLOTS - 1);
        while (rounds[slot] == round && keys[slot] != key) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }
}
