package likeness.chart.draw;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers and long texts as figures show them, the same in every locale. */
public final class Numerals {
    private Numerals() {}

    public static String fixed(double value, int decimals) {
        return minus(String.format(Locale.ROOT, "%,." + decimals + "f", value));
    }

    /** The number with its sign, even if that is a plus. */
    public static String signed(double value, int decimals) {
        return (value <= -0.5 * Math.pow(10, -decimals) ? "−" : "+") + fixed(Math.abs(value), decimals);
    }

    /** Four significant digits, or all those before the point. */
    public static String brief(double value) {
        if (!Double.isFinite(value) || Math.abs(value) >= 1000) {
            return fixed(value, 0);
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros();
        return minus(
                rounded.toString().contains("E-") ? rounded.toString().replace('E', 'e') : rounded.toPlainString());
    }

    /** A number with its noun: {@code 1 link}, {@code 1,200 links}. */
    public static String count(long number, String noun) {
        return fixed((double) number, 0) + " " + noun + (number == 1 ? "" : "s");
    }

    /** The text on one line of at most this many characters, the last an ellipsis if any were cut. */
    public static String shorten(String text, int characters) {
        String line = text.replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
        if (line.codePointCount(0, line.length()) <= characters) {
            return line;
        }
        return line.substring(0, line.offsetByCodePoints(0, characters - 1)) + "…";
    }

    private static String minus(String number) {
        return number.replace('-', '−');
    }
}
