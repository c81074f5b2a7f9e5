package likeness.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A date as a file spells it. Its parts are only put in order, never checked against the calendar, so a date with a
 * slip in it stays close to the right one.
 *
 * @param first the month or, if {@code isInDoubt}, whichever of day and month was written first
 * @param time in the standard spelling, after a space; empty for none and for midnight
 */
record WrittenDate(int year, int first, int second, boolean isInDoubt, boolean hasShortYear, String time) {
    /** Two-digit years count from here, as in spreadsheets. */
    static final int FIRST_SHORT_YEAR = 1930;

    private static final int LONGEST = 48;
    private static final int LAST_DAY_NUMBER = 73_050;
    private static final Pattern DAY_NUMBER = Pattern.compile("\\h*\\d{5}([.,]\\d+)?\\h*");
    private static final Set<String> FILLERS = Set.of(
            "st",
            "nd",
            "rd",
            "th",
            "er",
            "of",
            "de",
            "mon",
            "monday",
            "tue",
            "tuesday",
            "wed",
            "wednesday",
            "thu",
            "thursday",
            "fri",
            "friday",
            "sat",
            "saturday",
            "sun",
            "sunday");
    private static final Pattern TIME =
            Pattern.compile(",?[ t](\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)? ?([ap]m)? ?(?:z|utc|\\+00:?(?:00)?)?$");

    /** English, German, French, Spanish, Italian, Dutch and Portuguese, folded. */
    private static final List<String> MONTH_NAMES = List.of(
            "jan january januar janvier janv januari janeiro ene enero gen gennaio",
            "feb february februar febrero febbraio februari fev fevr fevrier fevereiro",
            "mar march marz mrz mars marzo marco maart mrt",
            "apr april aprile avr avril abr abril",
            "may mai mayo maio mag maggio mei",
            "jun june juni junio junho juin giu giugno",
            "jul july juli julio julho juil juillet lug luglio",
            "aug august augustus aout ago agosto",
            "sep sept september septembre septiembre set settembre setembro",
            "oct october octobre octubre okt oktober ott ottobre out outubro",
            "nov november novembre noviembre novembro",
            "dec december decembre dez dezember dezembro dic diciembre dicembre");

    private static final Map<String, Integer> MONTHS = MONTH_NAMES.stream()
            .flatMap(names -> Stream.of(names.split(" ")).map(name -> Map.entry(name, MONTH_NAMES.indexOf(names) + 1)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    static Optional<WrittenDate> parse(String value) {
        if (value.length() > LONGEST) {
            return Optional.empty();
        }
        Optional<WrittenDate> inDigits = ofDigits(value.strip(), "");
        return inDigits.isPresent() ? inDigits : ofWords(value);
    }

    /** Whether the value could be a spreadsheet's count of days, for a date from 1927 to 2099. */
    static boolean isDayNumber(String value) {
        return DAY_NUMBER.matcher(value).matches() && ofDayNumber(value).isPresent();
    }

    /** The standard spelling of a spreadsheet's count of days. */
    static Optional<String> ofDayNumber(String value) {
        return WrittenNumber.standard(value, '.')
                .or(() -> WrittenNumber.standard(value, ','))
                .filter(number -> !number.endsWith("%"))
                .map(Double::parseDouble)
                .filter(days -> Math.abs(days) < LAST_DAY_NUMBER)
                .map(days -> DayNumbers.standard(days, false));
    }

    /** As 1971-06-24. An ambiguous date is read in the given order, unless that puts the month above 12. */
    String standard(boolean monthFirst) {
        boolean swaps = isInDoubt && (needsDayFirst() || (!monthFirst && !needsMonthFirst()));
        return year + twoDigits("-", swaps ? second : first) + twoDigits("-", swaps ? first : second) + time;
    }

    boolean needsDayFirst() {
        return isInDoubt && first > 12 && second <= 12;
    }

    boolean needsMonthFirst() {
        return isInDoubt && second > 12 && first <= 12;
    }

    /** Whether year, month and day are in range, which rules out most numbers that merely look like a date. */
    boolean isLikely() {
        int month = isInDoubt ? Math.min(first, second) : first;
        return year <= 2100 && Math.min(first, second) >= 1 && month <= 12 && Math.max(first, second) <= 31;
    }

    private static Optional<WrittenDate> ofWords(String value) {
        String text = Folding.fold(value);
        String time = "";
        if (text.indexOf(':') > 0) {
            Matcher clock = TIME.matcher(text);
            if (!clock.find()) {
                return Optional.empty();
            }
            time = time(clock);
            text = text.substring(0, clock.start());
        }
        List<String> parts = parts(text);
        if (parts.size() != 3) {
            return Optional.empty();
        }
        int at = MONTHS.containsKey(parts.get(0)) ? 0 : 1;
        Integer month = MONTHS.get(parts.get(at));
        if (month == null) {
            return ofDigits(text, time);
        }
        boolean yearLeads = at == 1 && parts.get(0).length() == 4;
        return ofDigits(month + "/" + parts.get(yearLeads ? 2 : 1 - at) + "/" + parts.get(yearLeads ? 0 : 2), time)
                .map(date -> new WrittenDate(date.year, month, date.second, false, date.hasShortYear, date.time));
    }

    /** The runs of digits and of letters, without weekdays and other fillers. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        int end;
        for (int start = 0; start < text.length(); start = Math.max(end, start + 1)) {
            end = start;
            while (end < text.length()
                    && Character.isLetterOrDigit(text.charAt(end))
                    && Character.isDigit(text.charAt(end)) == Character.isDigit(text.charAt(start))) {
                end++;
            }
            String part = text.substring(start, end);
            if (!part.isEmpty() && !FILLERS.contains(part)) {
                parts.add(part);
            }
        }
        return parts;
    }

    /** Three numbers with marks between them, or eight digits that start with the year. */
    private static Optional<WrittenDate> ofDigits(String text, String time) {
        int[] numbers = new int[3];
        int[] digits = new int[3];
        int part = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (FoldedWords.isDigit(c) && part < 3 && digits[part] < 8) {
                numbers[part] = 10 * numbers[part] + c - '0';
                digits[part]++;
            } else if ("-/. ".indexOf(c) < 0) {
                return Optional.empty();
            } else if (part < 3 && digits[part] > 0) {
                part++;
            }
        }
        if (digits[0] == 8 && digits[1] == 0) {
            return of(numbers[0] / 10_000, numbers[0] / 100 % 100, numbers[0] % 100, false, false, time);
        }
        if (digits[0] == 4 && digits[1] <= 2 && digits[2] >= 1 && digits[2] <= 2) {
            return of(numbers[0], numbers[1], numbers[2], false, false, time);
        }
        boolean isShort = digits[2] == 2;
        int year = isShort ? FIRST_SHORT_YEAR + Math.floorMod(numbers[2] - FIRST_SHORT_YEAR, 100) : numbers[2];
        return digits[0] <= 2 && digits[1] <= 2 && (isShort || digits[2] == 4)
                ? of(year, numbers[0], numbers[1], true, isShort, time)
                : Optional.empty();
    }

    private static Optional<WrittenDate> of(
            int year, int first, int second, boolean isInDoubt, boolean hasShortYear, String time) {
        return year < 1000
                ? Optional.empty()
                : Optional.of(new WrittenDate(year, first, second, isInDoubt, hasShortYear, time));
    }

    private static String time(MatchResult clock) {
        int hour = Integer.parseInt(clock.group(1));
        if (clock.group(4) != null) {
            hour = hour % 12 + (clock.group(4).equals("pm") ? 12 : 0);
        }
        String time =
                twoDigits(" ", hour) + ":" + clock.group(2) + ":" + Objects.requireNonNullElse(clock.group(3), "00");
        return time.equals(" 00:00:00") ? "" : time;
    }

    private static String twoDigits(String before, int number) {
        return before + (number < 10 ? "0" : "") + number;
    }
}
