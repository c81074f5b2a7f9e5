package likeness.compare;

/** The runs of three characters in a value, its two ends included, as slots of a small table. */
public final class Trigrams {
    public static final int SLOTS = 1 << 16;

    private Trigrams() {}

    /** The trigram centred on a character of the value. */
    public static int at(byte[] text, int start, int length, int index) {
        int before = index > 0 ? text[start + index - 1] & 0xFF : 0;
        int after = index + 1 < length ? text[start + index + 1] & 0xFF : 0;
        return slotOf(before << 16 | (text[start + index] & 0xFF) << 8 | after);
    }

    /** Takes characters a byte each, of which the lowest three count. */
    static int slotOf(int characters) {
        return ((characters & 0xFFFFFF) * 0x9E3779B1) >>> 16;
    }
}
