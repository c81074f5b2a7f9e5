package likeness.text;

/** The scripts that put no spaces between words: Han, kana, Hangul, Thai, Lao, Burmese and Khmer. */
public final class Syllables {
    private Syllables() {}

    public static boolean isUnspaced(char c) {
        return c >= 0xE00
                && (c <= 0xEFF
                        || (c >= 0x1000 && c <= 0x109F)
                        || (c >= 0x1780 && c <= 0x17FF)
                        || (c >= 0x3005 && c <= 0x9FFF)
                        || (c >= 0xF900 && c <= 0xFAFF)
                        || isHangul(c));
    }

    public static boolean isHangul(char c) {
        return c >= 0xAC00 && c <= 0xD7A3;
    }

    /** Whether it is a piece of a syllable that folding took apart: a Hangul letter or a kana's voicing mark. */
    static boolean isPart(char c) {
        return (c >= 0x1100 && c <= 0x11FF) || c == 0x3099 || c == 0x309A;
    }
}
