package likeness.format.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.text.DayNumbers;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** A workbook cell as text: dates in the standard spelling, and numbers with the zeros that their format shows. */
record CellText(boolean countsFrom1904) {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.|General");
    private static final Pattern DATE_PART = Pattern.compile("[dyDY]|[mM]{3}");
    private static final Pattern TIME_PART = Pattern.compile("[hH]|[mM]:[sS]");
    private static final Pattern ZEROS = Pattern.compile("0[-0 ()\\\\]*0");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final MathContext SHOWN_DIGITS = new MathContext(15);
    private static final int LAST_DATE = 2_958_465;

    private static final int MOST_DIGITS = 400;

    String of(@Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null || cell.getType() == org.dhatim.fastexcel.reader.CellType.ERROR) {
            return "";
        }
        if (value instanceof BigDecimal number) {
            return number(
                    number,
                    Objects.requireNonNullElse(cell.getDataFormatId(), 0),
                    Objects.requireNonNullElse(cell.getDataFormatString(), ""));
        }
        String text = value.toString();
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }

    private String number(BigDecimal number, int formatId, String format) {
        if (Math.abs((long) number.scale()) > MOST_DIGITS) {
            return number.toString();
        }
        BigDecimal exact = number.stripTrailingZeros();
        String plain = (exact.scale() <= 0 ? exact : exact.round(SHOWN_DIGITS).stripTrailingZeros()).toPlainString();
        if (formatId == 0) {
            return plain;
        }
        String pattern = LITERALS.matcher(format).replaceAll("");
        boolean isDate = (formatId >= 14 && formatId <= 17)
                || formatId == 22
                || DATE_PART.matcher(pattern).find();
        if ((isDate || TIME_PART.matcher(pattern).find()) && Math.abs(number.doubleValue()) <= LAST_DATE) {
            return isDate
                    ? DayNumbers.standard(number.doubleValue(), countsFrom1904)
                    : DayNumbers.time(number.doubleValue());
        }
        long zeros = ZEROS.matcher(format).matches()
                ? format.chars().filter(c -> c == '0').count()
                : 0;
        return exact.scale() <= 0 && exact.signum() >= 0
                ? "0".repeat((int) Math.max(0, zeros - plain.length())) + plain
                : plain;
    }
}
