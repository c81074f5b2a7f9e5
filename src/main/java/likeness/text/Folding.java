package likeness.text;

import java.text.Normalizer;
import java.util.Locale;

/** Removes the differences between texts that say nothing about who is meant. */
public final class Folding {
    /** Letters whose accent Unicode does not separate, and the plain letters they fold to. */
    private static final String FUSED = "\u00f8\u0142\u0111";

    private static final String PLAIN = "old";

    private Folding() {}

    /** The text with case, accents and white space folded. Punctuation stays. */
    public static String fold(String text) {
        if (isPlainAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
        StringBuilder folded = new StringBuilder(decomposed.length());
        boolean afterSpace = false;
        for (int i = 0; i < decomposed.length(); i += Character.charCount(decomposed.codePointAt(i))) {
            int c = decomposed.codePointAt(i);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                afterSpace = !folded.isEmpty();
            } else if (c < 0x80 || !isMark(c)) {
                append(afterSpace ? folded.append(' ') : folded, c);
                afterSpace = false;
            }
        }
        return folded.toString();
    }

    /** What two spellings of a field's name share: {@code First Name} and {@code first_name} give the same key. */
    public static String nameKey(String field) {
        return fold(field).replace(" ", "").replace("_", "").replace("-", "");
    }

    /** Lower-cases by way of upper case, which unites forms such as the two sigmas. The sharp s becomes ss. */
    private static void append(StringBuilder folded, int c) {
        int lower = Character.toLowerCase(Character.toUpperCase(c));
        int fused = lower < 0x80 ? -1 : FUSED.indexOf(lower);
        if (lower == '\u00df') {
            folded.append("ss");
        } else {
            folded.appendCodePoint(fused < 0 ? lower : PLAIN.charAt(fused));
        }
    }

    /** Accents, the optional vowel marks of Hebrew and Arabic, and invisible format characters. */
    private static boolean isMark(int c) {
        return (c >= 0x300 && c <= 0x36f)
                || (c >= 0x591 && c <= 0x5bd)
                || (c >= 0x64b && c <= 0x65f)
                || c == 0x640
                || c == 0x670
                || Character.getType(c) == Character.FORMAT;
    }

    private static boolean isPlainAscii(String text) {
        char previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || (c == ' ' && previous == ' ')) {
                return false;
            }
            previous = c;
        }
        return previous != ' ';
    }
}
