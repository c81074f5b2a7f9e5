package likeness.ui.page;

import java.util.Locale;
import likeness.text.EnumNames;

/** Numbers and names as the window writes them. */
public final class Formats {
    private Formats() {}

    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 profile" or "1,200 profiles", for a noun whose plural ends in s. */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** A score or a ratio, to three decimals. */
    public static String score(double score) {
        return String.format(Locale.ROOT, "%.3f", score);
    }

    /** A number of any size, to four significant digits. */
    public static String measure(double value) {
        return String.format(Locale.ROOT, "%.4g", value);
    }

    public static String millis(long millis) {
        return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }

    /** Text for a table's cell: on one line, and no longer than any cell shows. */
    public static String oneLine(String text) {
        return (text.length() > 400 ? text.substring(0, 400) + "…" : text).replaceAll("\\R", " ");
    }

    /** A word of a flag as a name: {@code one-to-one} is "One to one". The paper's name keeps its capitals. */
    public static String name(String word) {
        return EnumNames.acronym(word)
                .orElseGet(() -> word.substring(0, 1).toUpperCase(Locale.ROOT)
                        + word.substring(1)
                                .replace("-together", " Together")
                                .replace('-', ' ')
                                .replace("og loss", "og-loss"));
    }
}
