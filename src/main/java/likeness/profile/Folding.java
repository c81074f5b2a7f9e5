package likeness.profile;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Removes the differences between texts that say nothing about who is meant. */
public final class Folding {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    /** Accents, the optional vowel marks of Hebrew and Arabic, and invisible format characters. */
    private static final Pattern MARKS =
            Pattern.compile("[\\u0300-\\u036f\\u0591-\\u05bd\\u0640\\u064b-\\u065f\\u0670\\p{Cf}]+");

    private static final Pattern NOT_IN_KEY = Pattern.compile("[\\s_-]+");
    /** Letters whose accent Unicode does not separate, and the plain letters they fold to. */
    private static final String FUSED = "\u00f8\u0142\u0111\u0131\u03c2";

    private static final String PLAIN = "oldi\u03c3";

    private Folding() {}

    /** The text with case, accents and white space folded. Punctuation stays. */
    public static String fold(String text) {
        if (isPlainAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
        // Through upper case, so that the sharp s meets the SS that capitals make of it.
        String folded = MARKS.matcher(decomposed)
                .replaceAll("")
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        for (int i = 0; i < FUSED.length(); i++) {
            folded = folded.replace(FUSED.charAt(i), PLAIN.charAt(i));
        }
        return SPACES.matcher(folded).replaceAll(" ").strip();
    }

    /** What two spellings of one label share: {@code First Name} and {@code first_name} give the same key. */
    public static String labelKey(String label) {
        return NOT_IN_KEY.matcher(fold(label)).replaceAll("");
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
