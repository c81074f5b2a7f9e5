package likeness.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Measures the trigrams that profiles share with one left profile. All that is known of a trigram is one number, so each
 * costs one read: from the top, when a right profile last had it, its rarity, and the labels under which the left profile
 * has it, counted round at 32.
 */
final class TrigramMeter {
    private static final int RARITY_SHIFT = Integer.SIZE;
    private static final int TIME_SHIFT = RARITY_SHIFT + 6;
    private static final long LABELS = (1L << RARITY_SHIFT) - 1;
    private static final long TIMELESS = (1L << TIME_SHIFT) - 1;
    private static final long LATE = 1L << (Long.SIZE - 2);

    private final long[] table = new long[Trigrams.SLOTS];
    private final IntArrayList filed = new IntArrayList();
    private long labelTime;
    private long profileTime;

    TrigramMeter(byte[] rarity) {
        Arrays.setAll(table, trigram -> (long) rarity[trigram] << RARITY_SHIFT);
    }

    void clearLeft() {
        for (int i = 0; i < filed.size(); i++) {
            table[filed.getInt(i)] &= ~LABELS;
        }
        filed.clear();
    }

    /** Adds a value of the left profile. */
    void file(ValueCursor value, Overlap ofLabel, Overlap whole) {
        long labelBit = Integer.toUnsignedLong(1 << value.label());
        byte[] text = value.text();
        int end = value.start() + value.length();
        int characters = text[value.start()] & 0xFF;
        for (int next = value.start() + 1; next <= end; next++) {
            characters = characters << Byte.SIZE | (next < end ? text[next] & 0xFF : 0);
            int trigram = Trigrams.slotOf(characters);
            long entry = table[trigram];
            if ((entry & LABELS) == 0) {
                filed.add(trigram);
                whole.addLeft(rarityOf(entry));
            }
            if ((entry & labelBit) == 0) {
                table[trigram] = entry | labelBit;
                ofLabel.addLeft(rarityOf(entry));
            }
        }
    }

    void nextRight() {
        if (labelTime >= LATE) {
            Arrays.setAll(table, trigram -> table[trigram] & TIMELESS);
            labelTime = 0;
        }
        nextLabel();
        profileTime = labelTime;
    }

    void nextLabel() {
        labelTime += 1L << TIME_SHIFT;
    }

    /** Adds a value of the right profile. Masks stand in for branches, which the processor would guess wrong. */
    void meet(ValueCursor value, Overlap ofLabel, Overlap whole) {
        int label = value.label() % Integer.SIZE;
        byte[] text = value.text();
        int end = value.start() + value.length();
        int characters = text[value.start()] & 0xFF;
        long underLabel = 0;
        long sharedUnderLabel = 0;
        long anywhere = 0;
        long sharedAnywhere = 0;
        for (int next = value.start() + 1; next <= end; next++) {
            characters = characters << Byte.SIZE | (next < end ? text[next] & 0xFF : 0);
            int trigram = Trigrams.slotOf(characters);
            long entry = table[trigram];
            table[trigram] = labelTime | (entry & TIMELESS);
            long weight = Overlap.summand(rarityOf(entry));
            long newUnderLabel = weight & ifNegative(entry - labelTime);
            long newAnywhere = weight & ifNegative(entry - profileTime);
            underLabel += newUnderLabel;
            sharedUnderLabel += newUnderLabel & -(entry >>> label & 1);
            anywhere += newAnywhere;
            sharedAnywhere += newAnywhere & ifNegative(-(entry & LABELS));
        }
        ofLabel.addRight(underLabel, sharedUnderLabel);
        whole.addRight(anywhere, sharedAnywhere);
    }

    private static int rarityOf(long entry) {
        return (int) (entry >>> RARITY_SHIFT) & Rarity.UNIQUE;
    }

    private static long ifNegative(long number) {
        return number >> (Long.SIZE - 1);
    }
}
