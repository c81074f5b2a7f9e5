package likeness.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as files spell them: with either decimal mark, marks between thousands and a currency sign. */
final class WrittenNumber {
    private static final int LONGEST = 32;
    private static final int CENTS = 2;
    private static final Pattern WITH_POINT = pattern(",", "\\.");
    private static final Pattern WITH_COMMA = pattern(".", ",");

    private WrittenNumber() {}

    /** As 1234.5, if the value is a number with this decimal mark. Leading zeros and a percent sign stay. */
    static Optional<String> standard(String written, char mark) {
        // East Asian keyboards type full-width digits and marks.
        String value = Normalizer.normalize(written, Normalizer.Form.NFKC).replace(Signs.MINUS, '-');
        Matcher number = (mark == '.' ? WITH_POINT : WITH_COMMA).matcher(value);
        if (value.length() > LONGEST || !number.matches()) {
            return Optional.empty();
        }
        StringBuilder standard = new StringBuilder(number.group(1));
        for (int i = number.start(2); i < number.end(2); i++) {
            if (FoldedWords.isDigit(value.charAt(i))) {
                standard.append(value.charAt(i));
            }
        }
        String fraction = Objects.requireNonNullElse(number.group(3), "");
        String percent = value.contains("%") ? "%" : "";
        if (number.group(4) != null) {
            return standard(
                    new BigDecimal(standard + "." + fraction + number.group(4))
                                    .stripTrailingZeros()
                                    .toPlainString()
                            + percent,
                    '.');
        }
        int end = fraction.length();
        while (end > 0 && fraction.charAt(end - 1) == '0') {
            end--;
        }
        // A longer tail may be part of a code, such as a phone number, whose last zero counts.
        String kept = fraction.length() <= CENTS || end == 0 ? fraction.substring(0, end) : fraction;
        return Optional.of(standard + (kept.isEmpty() ? "" : "." + kept) + percent);
    }

    private static Pattern pattern(String thousands, String decimal) {
        return Pattern.compile("[\\h\\p{Sc}]*([-+]?)\\p{Sc}?([1-9]\\d{0,2}(?:[" + thousands + "'\\h]\\d{3})+|\\d+)(?:"
                + decimal + "(\\d+)([eE][-+]?\\d\\d?)?)?[\\h\\p{Sc}%]*");
    }
}
