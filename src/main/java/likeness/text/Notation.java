package likeness.text;

import java.util.Optional;

/** How a column spells its dates or numbers. Models see one spelling, whichever the file used. */
public enum Notation {
    PLAIN,
    /** Dates that leave no doubt, such as 1971-06-24 and 24 June 1971. */
    DATE,
    DAY_FIRST,
    MONTH_FIRST,
    /** A spreadsheet's dates that have lost their format: 26108 is 24 June 1971. */
    DAY_NUMBER,
    DECIMAL_POINT,
    DECIMAL_COMMA;

    /** The value in the standard spelling, or unchanged if it is not of this notation. */
    public String standard(String value) {
        return switch (this) {
            case PLAIN -> value;
            case DATE, DAY_FIRST, MONTH_FIRST ->
                date(value)
                        .or(() -> WrittenDate.isDayNumber(value) ? WrittenDate.ofDayNumber(value) : Optional.empty())
                        .orElse(value);
            case DAY_NUMBER ->
                WrittenDate.ofDayNumber(value).or(() -> date(value)).orElse(value);
            case DECIMAL_POINT -> WrittenNumber.standard(value, '.').orElse(value);
            case DECIMAL_COMMA -> WrittenNumber.standard(value, ',').orElse(value);
        };
    }

    public boolean isDate() {
        return this == DATE || this == DAY_FIRST || this == MONTH_FIRST || this == DAY_NUMBER;
    }

    private Optional<String> date(String value) {
        return WrittenDate.parse(value).map(date -> date.standard(this == MONTH_FIRST));
    }

    /** A quick test of the UTF-8: if it passes, {@link #standard} would change nothing. */
    public boolean leaves(byte[] bytes, int offset, int length) {
        return this == PLAIN || (isDate() && length == 10 && bytes[offset + 4] == '-' && bytes[offset + 7] == '-');
    }
}
