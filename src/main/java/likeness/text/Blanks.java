package likeness.text;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;

/** Tells the marks that files use for "no value" from values. */
public final class Blanks {
    private static final int LONGEST_MARK = 7;
    private static final Set<String> IN_ANY_CASE = Set.of(
            "n/a", "#n/a", "n.a.", "n.a", "<na>", "\\n", "(null)", "<null>", "(blank)", "unknown", "#div/0!", "#value!",
            "#ref!", "#name?", "#num!", "#null!");
    /** Capitalised, these are people's names. */
    private static final Set<String> UNLESS_CAPITALISED = Set.of("na", "nan", "null", "none", "nil");

    private Blanks() {}

    /** Whether the text is empty, a mark such as N/A, or has no letter or digit. */
    public static boolean isBlank(String text) {
        int at = 0;
        while (at < text.length() && !Character.isLetterOrDigit(text.codePointAt(at))) {
            at++;
        }
        if (at == text.length()) {
            return true;
        }
        String mark = text.strip();
        if (mark.length() > LONGEST_MARK) {
            return false;
        }
        String lower = mark.toLowerCase(Locale.ROOT);
        if (UNLESS_CAPITALISED.contains(lower)) {
            return !mark.equals(Character.toUpperCase(lower.charAt(0)) + lower.substring(1));
        }
        return IN_ANY_CASE.contains(lower);
    }

    /** The same test on UTF-8, which settles nearly every value from its first and last bytes. */
    public static boolean isBlank(byte[] bytes, int offset, int length) {
        int first = bytes[offset] | 0x20;
        boolean startsAsWord = (first >= 'a' && first <= 'z') || (bytes[offset] >= '0' && bytes[offset] <= '9');
        boolean mayBeMark =
                (first == 'n' || first == 'u') && (length <= LONGEST_MARK || bytes[offset + length - 1] <= ' ');
        return (!startsAsWord || mayBeMark) && isBlank(new String(bytes, offset, length, StandardCharsets.UTF_8));
    }
}
