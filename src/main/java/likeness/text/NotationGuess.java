package likeness.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The notation that a column's values show.
 *
 * @param doubt what had to be assumed, as the rest of a sentence that starts with the column's name
 */
public record NotationGuess(Notation notation, Optional<String> doubt) {
    private static final double MOST = 0.7;
    private static final double FEW = 0.05;
    private static final int FIRST_LOOK = 40;
    private static final Pattern DATE_NAME = Pattern.compile(
            "(?<!i)date|dob|birthday|born|^birth$|datum|geburtstag|geboren|fecha|^(datadi)?nascita$|^naissance$|(since|joined|created|updated|modified|expires)(at|on)?$");

    /** {@code prefersComma}: whether the file comes from where decimal commas are usual, for values like 1.234. */
    public static NotationGuess of(String name, List<String> values, boolean prefersComma) {
        if (values.isEmpty() || !mayBeTyped(values)) {
            return sure(Notation.PLAIN);
        }
        List<WrittenDate> dates = values.stream()
                .flatMap(value -> WrittenDate.parse(value).stream())
                .filter(WrittenDate::isLikely)
                .toList();
        List<String> dayNumbers =
                values.stream().filter(WrittenDate::isDayNumber).toList();
        // A spreadsheet turns the dates that it understands into day numbers, and leaves the rest as text.
        if (dates.size() > FEW * values.size() && dates.size() + dayNumbers.size() > MOST * values.size()) {
            return ofDates(dates, values);
        }
        return DATE_NAME.matcher(Folding.nameKey(name)).find() && mayCountDays(values)
                ? inDoubt(Notation.DAY_NUMBER, "seems to count days as a spreadsheet does", dayNumbers.get(0))
                : ofNumbers(values, prefersComma);
    }

    public static boolean mayCountDays(List<String> values) {
        return values.stream().filter(WrittenDate::isDayNumber).count() > MOST * values.size();
    }

    /** A look at a few values, so that columns of words skip the full test. */
    private static boolean mayBeTyped(List<String> values) {
        int step = Math.max(1, values.size() / FIRST_LOOK);
        return IntStream.iterate(0, at -> at < values.size(), at -> at + step)
                .mapToObj(values::get)
                .anyMatch(
                        value -> WrittenDate.parse(value).isPresent() || isNumber(value, '.') || isNumber(value, ','));
    }

    private static NotationGuess ofDates(List<WrittenDate> dates, List<String> values) {
        long dayFirst = dates.stream().filter(WrittenDate::needsDayFirst).count();
        long monthFirst = dates.stream().filter(WrittenDate::needsMonthFirst).count();
        Notation notation = dates.stream().noneMatch(WrittenDate::isInDoubt)
                ? Notation.DATE
                : monthFirst > dayFirst ? Notation.MONTH_FIRST : Notation.DAY_FIRST;
        boolean isUnsettled = Math.min(dayFirst, monthFirst) >= FEW * (dayFirst + monthFirst);
        Optional<String> eitherWay = values.stream()
                .filter(value -> isUnsettled && notation != Notation.DATE && !value.contains("."))
                .filter(value -> !Notation.DAY_FIRST.standard(value).equals(Notation.MONTH_FIRST.standard(value)))
                .findFirst();
        if (eitherWay.isPresent()) {
            return inDoubt(notation, "does not show whether the day or the month comes first", eitherWay.get());
        }
        boolean hasShortYears = dates.stream().anyMatch(WrittenDate::hasShortYear);
        return values.stream()
                .filter(value -> hasShortYears
                        && WrittenDate.parse(value)
                                .filter(WrittenDate::hasShortYear)
                                .isPresent())
                .findFirst()
                .map(value -> inDoubt(
                        notation,
                        "has years of two digits, which are counted from " + WrittenDate.FIRST_SHORT_YEAR,
                        value))
                .orElse(sure(notation));
    }

    private static NotationGuess ofNumbers(List<String> values, boolean prefersComma) {
        List<String> marked = values.stream()
                .filter(value -> value.contains(".") || value.contains(","))
                .toList();
        long withPoint = marked.stream().filter(value -> isNumber(value, '.')).count();
        long withComma = marked.stream().filter(value -> isNumber(value, ',')).count();
        if (Math.max(withPoint, withComma) == 0 || mixesCurrencies(values)) {
            return sure(Notation.PLAIN);
        }
        boolean hasCommas = marked.stream().anyMatch(value -> value.contains(","));
        char mark = withComma > withPoint || (withComma == withPoint && prefersComma) ? ',' : '.';
        if (values.stream().filter(value -> isNumber(value, mark)).count() <= MOST * values.size()) {
            return sure(Notation.PLAIN);
        }
        Notation notation = mark == ',' ? Notation.DECIMAL_COMMA : Notation.DECIMAL_POINT;
        return withPoint == withComma && (hasCommas || prefersComma)
                ? inDoubt(notation, "does not show which mark is the decimal one", marked.get(0))
                : sure(notation);
    }

    /** The standard spelling drops a currency sign, which is safe only while all amounts have the same one. */
    private static boolean mixesCurrencies(List<String> values) {
        return values.stream()
                        .flatMapToInt(String::chars)
                        .filter(Signs::isCurrency)
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean isNumber(String value, char mark) {
        return WrittenNumber.standard(value, mark).isPresent();
    }

    private static NotationGuess sure(Notation notation) {
        return new NotationGuess(notation, Optional.empty());
    }

    private static NotationGuess inDoubt(Notation notation, String doubt, String example) {
        return new NotationGuess(
                notation, Optional.of(doubt + ": " + example + " is read as " + notation.standard(example)));
    }
}
