package likeness.format.export;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import likeness.compare.Spellings;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.text.Notation;
import likeness.text.Wording;
import likeness.work.InputException;

/** The dates in one field, by which rows are older or newer. */
final class RowDates {
    private static final Pattern DATE = Pattern.compile("[12]\\d{3}(-\\d\\d(-\\d\\d([ T].*)?)?)?");
    private static final Pattern WITH_OFFSET = Pattern.compile(".*T.*[-+]\\d\\d:\\d\\d");
    private static final DateTimeFormatter IN_UTC =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Dataset dataset;
    private final int field;

    /** Refuses a column that holds no date at all. */
    RowDates(EveryColumn every, String column) {
        this.dataset = every.dataset();
        this.field = every.field(column, "A rule for merged rows");
        if (IntStream.range(0, dataset.size()).allMatch(profile -> of(profile).isEmpty())) {
            throw new InputException(
                    "The column " + Wording.quote(column)
                            + " holds no dates, so it cannot tell which row is newest. Name a column of dates, or set its notation.");
        }
    }

    /** The profile's date, spelt so that later dates sort later; empty if it has none. */
    String of(int profile) {
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        for (cursor.moveTo(profile); cursor.next(); ) {
            if (cursor.field() == field) {
                String date = Notation.DATE.standard(cursor.standard().strip());
                if (DATE.matcher(date).matches() && !new Spellings().isPlaceholder(FieldType.DATE, date)) {
                    return WITH_OFFSET.matcher(date).matches() ? inUtc(date) : date;
                }
            }
        }
        return "";
    }

    private static String inUtc(String moment) {
        try {
            return IN_UTC.format(OffsetDateTime.parse(moment));
        } catch (DateTimeParseException noMoment) {
            return "";
        }
    }
}
