package likeness.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Numbers, lists and users' text as messages show them. */
public final class Wording {
    private static final int LONGEST_QUOTE = 100;
    private static final int LONGEST_LIST = 12;

    private Wording() {}

    /** Spells numbers the same everywhere. For any locale but this one, Java first loads its tables of locales. */
    @SuppressWarnings("AnnotateFormatMethod")
    public static String format(String format, Object... values) {
        return String.format(Locale.US, format, values);
    }

    public static String number(long number) {
        return format("%,d", number);
    }

    /** "1 row", "2,000 rows". */
    public static String count(long count, String noun) {
        String plural = noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
        return number(count) + " " + (count == 1 ? noun : plural);
    }

    /** The text in quotes, cut short, and without the control characters that a terminal would obey. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
    }

    public static String quoteAll(List<String> texts) {
        return texts.stream().limit(LONGEST_LIST).map(Wording::quote).collect(Collectors.joining(", "))
                + (texts.size() > LONGEST_LIST ? " and " + number(texts.size() - LONGEST_LIST) + " more" : "");
    }

    /** "96%", "86.3%". */
    public static String percent(double share) {
        return format("%.1f", 100 * share).replace(".0", "") + "%";
    }

    public static String place(String file, long line) {
        return file + ", line " + line;
    }
}
