package likeness.text;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/** Moments as spreadsheets hold them: the days since 1900, with the time as a fraction. */
public final class DayNumbers {
    private static final int SECONDS_PER_DAY = 86_400;

    private DayNumbers() {}

    /** The date in the standard spelling, and the time unless it is midnight. */
    public static String standard(double days, boolean countsFrom1904) {
        // Excel counts a 29 February 1900, which never was.
        LocalDate dayZero =
                countsFrom1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, days > 0 && days < 61 ? 31 : 30);
        LocalDateTime moment = dayZero.atStartOfDay().plusSeconds(Math.round(days * SECONDS_PER_DAY));
        return moment.toLocalDate() + (moment.toLocalTime().equals(LocalTime.MIDNIGHT) ? "" : " " + time(days));
    }

    public static String time(double days) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(
                LocalTime.MIDNIGHT.plusSeconds(Math.round(days * SECONDS_PER_DAY)));
    }
}
