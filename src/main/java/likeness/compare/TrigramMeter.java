package likeness.compare;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Measures the trigrams that profiles share with one left profile. All that is known of a trigram is one {@code long},
 * so each costs one read. From the high bits down, it holds a timestamp of when a right profile last had the trigram,
 * its IDF, and 32 flags that say where the left profile has it.
 *
 * <p>Each of the first 30 fields has a flag of its own. Later fields take turns with one flag, which is raised on the
 * left profile's trigrams while that field is being measured. The last flag says "under any field".
 */
final class TrigramMeter {
    private static final int SHARED_FLAG = 30;
    private static final int ANYWHERE_FLAG = 31;
    private static final long FLAGS = (1L << Integer.SIZE) - 1;
    private static final int IDF_SHIFT = Integer.SIZE;
    private static final int TIME_SHIFT = IDF_SHIFT + 6;
    private static final long WITHOUT_TIME = (1L << TIME_SHIFT) - 1;
    private static final long TIME_TO_RESET = 1L << (Long.SIZE - 2);

    private final long[] table = new long[Trigrams.SLOTS];
    private final Trigrams trigrams = new Trigrams();

    /** The left profile's trigrams, field by field, and where each field's start and end among them. */
    private final IntArrayList left = new IntArrayList();

    private final int[] leftStart;
    private final int[] leftEnd;
    private final IntArrayList leftFields = new IntArrayList();

    private int fieldWithSharedFlag;
    private long fieldTime;
    private long profileTime;

    TrigramMeter(byte[] idf, int fields) {
        Arrays.setAll(table, trigram -> (long) idf[trigram] << IDF_SHIFT);
        leftStart = new int[Math.max(fields, SHARED_FLAG + 1)];
        leftEnd = new int[leftStart.length];
        fieldWithSharedFlag = SHARED_FLAG;
    }

    void clearLeft() {
        for (int i = 0; i < left.size(); i++) {
            table[left.getInt(i)] &= ~FLAGS;
        }
        for (int i = 0; i < leftFields.size(); i++) {
            leftStart[leftFields.getInt(i)] = 0;
            leftEnd[leftFields.getInt(i)] = 0;
        }
        left.clear();
        leftFields.clear();
    }

    /** Adds a value of the left profile. Values come in the order of their fields. */
    void addLeft(ValueCursor value, Overlap ofField, Overlap whole) {
        int field = value.field();
        long fieldFlag = 1L << flagOf(field);
        if (leftEnd[field] == 0) {
            leftFields.add(field);
            leftStart[field] = left.size();
        }
        int[] slots = trigrams.of(value);
        int length = value.length();
        for (int i = 0; i < length; i++) {
            long entry = table[slots[i]];
            if ((entry & FLAGS) == 0) {
                whole.addLeft(idfOf(entry));
            }
            if ((entry & fieldFlag) == 0) {
                table[slots[i]] = entry | fieldFlag | 1L << ANYWHERE_FLAG;
                left.add(slots[i]);
                ofField.addLeft(idfOf(entry));
            }
        }
        leftEnd[field] = left.size();
    }

    void nextRight() {
        if (fieldTime >= TIME_TO_RESET) {
            Arrays.setAll(table, trigram -> table[trigram] & WITHOUT_TIME);
            fieldTime = 0;
        }
        nextField();
        profileTime = fieldTime;
    }

    void nextField() {
        fieldTime += 1L << TIME_SHIFT;
    }

    /** Adds a value of the right profile. Masks stand in for branches, which the processor would mispredict. */
    void addRight(ValueCursor value, Overlap ofField, Overlap whole) {
        int flag = flagOf(value.field());
        int[] slots = trigrams.of(value);
        int length = value.length();
        long underField = 0;
        long sharedUnderField = 0;
        long anywhere = 0;
        long sharedAnywhere = 0;
        for (int i = 0; i < length; i++) {
            long entry = table[slots[i]];
            table[slots[i]] = fieldTime | (entry & WITHOUT_TIME);
            long weight = Overlap.summand(idfOf(entry));
            long newUnderField = weight & onesIfNegative(entry - fieldTime);
            long newAnywhere = weight & onesIfNegative(entry - profileTime);
            underField += newUnderField;
            sharedUnderField += newUnderField & -(entry >>> flag & 1);
            anywhere += newAnywhere;
            sharedAnywhere += newAnywhere & -(entry >>> ANYWHERE_FLAG & 1);
        }
        ofField.addRight(underField, sharedUnderField);
        whole.addRight(anywhere, sharedAnywhere);
    }

    /** The flag that marks the left profile's trigrams under this field, handed over to the field if it must share. */
    private int flagOf(int field) {
        if (field >= SHARED_FLAG && field != fieldWithSharedFlag) {
            toggleSharedFlag(fieldWithSharedFlag);
            toggleSharedFlag(field);
            fieldWithSharedFlag = field;
        }
        return Math.min(field, SHARED_FLAG);
    }

    private void toggleSharedFlag(int field) {
        for (int i = leftStart[field]; i < leftEnd[field]; i++) {
            table[left.getInt(i)] ^= 1L << SHARED_FLAG;
        }
    }

    private static int idfOf(long entry) {
        return (int) (entry >>> IDF_SHIFT) & Idf.UNIQUE;
    }

    private static long onesIfNegative(long number) {
        return number >> (Long.SIZE - 1);
    }
}
