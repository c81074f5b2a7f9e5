package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Measures the trigrams that profiles share with one left profile. All that is known of a trigram is one number, so each
 * costs one read: from the top, when a right profile last had it, its rarity, and the fields under which the left profile
 * has it, counted round at 32.
 */
final class TrigramMeter {
    private static final int RARITY_SHIFT = Integer.SIZE;
    private static final int TIME_SHIFT = RARITY_SHIFT + 6;
    private static final long FIELDS = (1L << RARITY_SHIFT) - 1;
    private static final long TIMELESS = (1L << TIME_SHIFT) - 1;
    private static final long LATE = 1L << (Long.SIZE - 2);

    private final long[] table = new long[Trigrams.SLOTS];
    private final IntArrayList filed = new IntArrayList();
    private long fieldTime;
    private long profileTime;

    TrigramMeter(byte[] rarity) {
        Arrays.setAll(table, trigram -> (long) rarity[trigram] << RARITY_SHIFT);
    }

    void clearLeft() {
        for (int i = 0; i < filed.size(); i++) {
            table[filed.getInt(i)] &= ~FIELDS;
        }
        filed.clear();
    }

    /** Adds a value of the left profile. */
    void file(ValueCursor value, Overlap ofField, Overlap whole) {
        long fieldBit = Integer.toUnsignedLong(1 << value.field());
        byte[] text = value.text();
        int end = value.start() + value.length();
        int characters = text[value.start()] & 0xFF;
        for (int next = value.start() + 1; next <= end; next++) {
            characters = characters << Byte.SIZE | (next < end ? text[next] & 0xFF : 0);
            int trigram = Trigrams.slotOf(characters);
            long entry = table[trigram];
            if ((entry & FIELDS) == 0) {
                filed.add(trigram);
                whole.addLeft(rarityOf(entry));
            }
            if ((entry & fieldBit) == 0) {
                table[trigram] = entry | fieldBit;
                ofField.addLeft(rarityOf(entry));
            }
        }
    }

    void nextRight() {
        if (fieldTime >= LATE) {
            Arrays.setAll(table, trigram -> table[trigram] & TIMELESS);
            fieldTime = 0;
        }
        nextField();
        profileTime = fieldTime;
    }

    void nextField() {
        fieldTime += 1L << TIME_SHIFT;
    }

    /** Adds a value of the right profile. Masks stand in for branches, which the processor would guess wrong. */
    void meet(ValueCursor value, Overlap ofField, Overlap whole) {
        int field = value.field() % Integer.SIZE;
        byte[] text = value.text();
        int end = value.start() + value.length();
        int characters = text[value.start()] & 0xFF;
        long underField = 0;
        long sharedUnderField = 0;
        long anywhere = 0;
        long sharedAnywhere = 0;
        for (int next = value.start() + 1; next <= end; next++) {
            characters = characters << Byte.SIZE | (next < end ? text[next] & 0xFF : 0);
            int trigram = Trigrams.slotOf(characters);
            long entry = table[trigram];
            table[trigram] = fieldTime | (entry & TIMELESS);
            long weight = Overlap.summand(rarityOf(entry));
            long newUnderField = weight & ifNegative(entry - fieldTime);
            long newAnywhere = weight & ifNegative(entry - profileTime);
            underField += newUnderField;
            sharedUnderField += newUnderField & -(entry >>> field & 1);
            anywhere += newAnywhere;
            sharedAnywhere += newAnywhere & ifNegative(-(entry & FIELDS));
        }
        ofField.addRight(underField, sharedUnderField);
        whole.addRight(anywhere, sharedAnywhere);
    }

    private static int rarityOf(long entry) {
        return (int) (entry >>> RARITY_SHIFT) & Idf.UNIQUE;
    }

    private static long ifNegative(long number) {
        return number >> (Long.SIZE - 1);
    }
}
