package likeness.score.rules;

import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Pattern;
import likeness.text.Folding;

/** How rules read the cells of a table. */
public final class Cells {
    /** The symbol, and the key, of a cell with no value. */
    public static final String MISSING = "?";

    /** The texts that mean no value. Profiles have more, but as categories "none", "unknown" and "-" mean something. */
    private static final Set<String> MISSING_MARKS = Set.of("", "n/a", "#n/a", "null", "nan");

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern COMMA_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?");
    private static final Pattern POINT_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");
    private static final int LONGEST_NUMBER = 40;

    private Cells() {}

    /** What two spellings of one category share: case, accents and spaces are folded, and 2,50 is 2.5. */
    public static String key(String cell) {
        String folded = Folding.fold(cell);
        if (MISSING_MARKS.contains(folded)) {
            return MISSING;
        }
        double number = folded.indexOf('.') >= 0 || folded.indexOf(',') >= 0 ? number(folded, false) : Double.NaN;
        return Double.isNaN(number) ? folded : written(number);
    }

    /** Whether the cell is a number whose comma can only be a decimal one, which settles its column's 1,250 too. */
    public static boolean showsDecimalComma(String cell) {
        return cell.indexOf(',') >= 0
                && !COMMA_THOUSANDS.matcher(cell.strip()).matches()
                && !Double.isNaN(number(cell, true));
    }

    /** The cell's number, or NaN if it holds none. */
    public static double number(String cell, boolean decimalComma) {
        String text = cell.strip();
        if (text.length() > LONGEST_NUMBER) {
            return Double.NaN;
        }
        String separator = decimalComma ? "." : ",";
        if (text.contains(separator)
                && (decimalComma ? POINT_THOUSANDS : COMMA_THOUSANDS)
                        .matcher(text)
                        .matches()) {
            text = text.replace(separator, "");
        }
        // Adding 0 turns -0 into 0.
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) + 0.0 : Double.NaN;
        return Double.isFinite(number) ? number : Double.NaN;
    }

    static String written(double number) {
        BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
        return Math.abs(decimal.scale()) > LONGEST_NUMBER / 2 ? decimal.toString() : decimal.toPlainString();
    }
}
