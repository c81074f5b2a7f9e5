package likeness.compare;

/** A small map from word hashes to bit masks that is emptied in no time, for one profile after another. */
public final class WordTable {
    private static final int SLOTS = 4 * ProfileEncoder.MOST_WORDS;

    private final int[] hashes = new int[SLOTS];
    private final int[] rounds = new int[SLOTS];
    private final long[] masks = new long[SLOTS];
    private int round = 1;

    public void clear() {
        round++;
    }

    /** Adds bits to the word's mask, and gives the mask as it was. */
    public long add(int hash, long bits) {
        int slot = find(hash);
        long before = rounds[slot] == round ? masks[slot] : 0;
        rounds[slot] = round;
        hashes[slot] = hash;
        masks[slot] = before | bits;
        return before;
    }

    public long mask(int hash) {
        int slot = find(hash);
        return rounds[slot] == round ? masks[slot] : 0;
    }

    private int find(int hash) {
        int slot = hash & (SLOTS - 1);
        while (rounds[slot] == round && hashes[slot] != hash) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }
}
