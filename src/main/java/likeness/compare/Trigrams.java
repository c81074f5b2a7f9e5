package likeness.compare;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * The runs of three characters in a value, one centred on each character, hashed to the slots of a small table. A
 * buffer that serves one thread.
 */
public final class Trigrams {
    public static final int SLOTS = 1 << 16;

    private final int[] slots = new int[ProfileEncoder.LONGEST_TEXT];

    /** The value's trigrams, in the first {@link ValueCursor#length()} places. Valid until the next call. */
    public int[] of(ValueCursor value) {
        if (value.isOneBytePerCharacter()) {
            fillFromBytes(value.text(), value.start(), value.length());
        } else {
            fillFromCodePoints(value);
        }
        return slots;
    }

    private void fillFromBytes(byte[] text, int start, int length) {
        int window = text[start] & 0xFF;
        for (int i = 1; i < length; i++) {
            window = window << Byte.SIZE | (text[start + i] & 0xFF);
            slots[i - 1] = slotOf(window, 0);
        }
        slots[length - 1] = slotOf(window << Byte.SIZE, 0);
    }

    /** Three characters of one byte get the slot that they get in any other value. */
    private void fillFromCodePoints(ValueCursor value) {
        int lowBytes = 0;
        long highBytes = 0;
        for (int i = 0; i <= value.length(); i++) {
            int c = i < value.length() ? value.codePointAt(i) : 0;
            lowBytes = lowBytes << Byte.SIZE | (c & 0xFF);
            highBytes = highBytes << Short.SIZE | c >>> Byte.SIZE;
            if (i > 0) {
                slots[i - 1] = slotOf(lowBytes, (int) HashCommon.murmurHash3(highBytes << Short.SIZE));
            }
        }
    }

    /** Fibonacci hashing of the window's last three bytes. */
    private static int slotOf(int window, int salt) {
        return (((window & 0xFFFFFF) ^ salt) * 0x9E3779B1) >>> 16;
    }
}
