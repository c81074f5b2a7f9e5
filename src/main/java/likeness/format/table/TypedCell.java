package likeness.format.table;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import likeness.text.Notation;

/** A user's text with the value that it spells, for a sink that {@linkplain Sink#keepsTypes keeps types}. It prints as the text. */
public sealed interface TypedCell {
    /** Empty unless the text is a date or an amount in the notation, and its value says all that the text does. */
    static Optional<TypedCell> of(String text, Notation notation) {
        String standard = notation.standard(text.strip());
        return notation.isDate() ? Moment.of(text, standard) : Amount.of(text, standard, notation);
    }

    /** A number, with the currency sign that was written beside it, if any. */
    record Amount(String text, BigDecimal value, String currency) implements TypedCell {
        /** A leading zero or plus marks a code. */
        private static final Pattern STANDARD = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

        private static final Pattern WITH_POINT = Pattern.compile("\\.(\\d+)\\D*$");
        private static final Pattern WITH_COMMA = Pattern.compile(",(\\d+)\\D*$");

        private static Optional<TypedCell> of(String text, String standard, Notation notation) {
            boolean isStray = notation == Notation.DECIMAL_COMMA && standard.contains(".") && !text.contains(",");
            if (notation == Notation.PLAIN
                    || isStray
                    || !STANDARD.matcher(standard).matches()) {
                return Optional.empty();
            }
            BigDecimal value = new BigDecimal(standard);
            Matcher decimals = (notation == Notation.DECIMAL_COMMA ? WITH_COMMA : WITH_POINT).matcher(text);
            int scale =
                    Math.max(value.scale(), decimals.find() ? decimals.group(1).length() : 0);
            return Optional.of(new Amount(text, value.setScale(scale), text.replaceAll("\\P{Sc}", "")));
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** A date, with or without a time of day. */
    record Moment(String text, LocalDateTime value) implements TypedCell {
        /** What the standard spelling drops: a part of a second, and a time zone. */
        private static final Pattern FINER = Pattern.compile("(?i):\\d\\d(\\.0*[1-9]|.*(z|utc|\\+))");

        private static final Pattern STANDARD = Pattern.compile("\\d{4}-\\d\\d-\\d\\d( \\d\\d:\\d\\d:\\d\\d)?");

        /** Among dates, a lone number is a day number or a code, and only its owner knows which. */
        private static final Pattern SHORT_NUMBER = Pattern.compile("\\s*\\d{1,7}\\s*");

        private static Optional<TypedCell> of(String text, String standard) {
            if (!STANDARD.matcher(standard).matches()
                    || FINER.matcher(text).find()
                    || SHORT_NUMBER.matcher(text).matches()) {
                return Optional.empty();
            }
            try {
                String iso = standard.contains(" ") ? standard.replace(' ', 'T') : standard + "T00:00";
                return Optional.of(new Moment(text, LocalDateTime.parse(iso)));
            } catch (DateTimeParseException impossible) {
                return Optional.empty();
            }
        }

        public boolean hasTime() {
            return !value.toLocalTime().equals(LocalTime.MIDNIGHT);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
