package likeness.text;

/** What each letter that takes two bytes in UTF-8 folds to: accented Latin, Greek, Cyrillic, Hebrew and Arabic. */
final class TwoByteLetters {
    /** For a character that is no letter, or does not fold to exactly one. */
    static final char NONE = 0;

    private static final char[] FOLDED = new char[0x700];

    static {
        for (char c = 0xC0; c < FOLDED.length; c++) {
            String folded = Character.isLetter(c) ? Folding.fold(String.valueOf(c)) : "";
            FOLDED[c] = folded.length() == 1 && Character.isLetter(folded.charAt(0)) ? folded.charAt(0) : NONE;
        }
    }

    private TwoByteLetters() {}

    /** What the character that starts at this byte folds to, or {@link #NONE}. */
    static char folded(byte[] bytes, int at) {
        int c = (bytes[at] & 0x3F) << 6 | (bytes[at + 1] & 0x3F);
        return c < FOLDED.length ? FOLDED[c] : NONE;
    }
}
