package likeness.profile;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
    private static final Pattern WEEKDAY = Pattern.compile("^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? ");
    private static final Pattern FILLER = Pattern.compile("(?<=\\d)(st|nd|rd|th|er)\\b|\\b(of|de)\\b");
    private static final Pattern TIME =
            Pattern.compile(",?[ t](\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)? ?([ap]m)? ?(?:z|utc|\\+00:?(?:00)?)?$");

    /** English, German, French, Spanish, Italian, Dutch and Portuguese, folded. */
    private static final List<Pattern> MONTHS = Stream.of(
                    "jan(uary?|vier|v|uari|eiro)?|ene(ro)?|gen(naio)?",
                    "feb(ruary?|rero|braio|ruari)?|fev(rier|r|ereiro)?",
                    "mar(ch|z|s|zo|co)?|mrz|maart|mrt",
                    "apr(il|ile)?|avr(il)?|abr(il)?",
                    "ma[yi]o?|mag(gio)?|mei",
                    "jun(e|i|io|ho)?|juin|giu(gno)?",
                    "jul(y|i|io|ho)?|juil(let)?|lug(lio)?",
                    "aug(ust|ustus)?|aout|ago(sto)?",
                    "sep(t|tember|tembre|tiembre)?|set(tembre|embro)?",
                    "o[ck]t(ober|obre|ubre)?|ott(obre)?|out(ubro)?",
                    "nov(ember|embre|iembre|embro)?",
                    "de[cz](ember|embre|embro)?|dic(iembre|embre)?")
            .map(Pattern::compile)
            .toList();

    static Optional<WrittenDate> parse(String value) {
        if (value.length() > LONGEST) {
            return Optional.empty();
        }
        Optional<WrittenDate> inDigits = ofDigits(value.strip(), "");
        return inDigits.isPresent() || value.chars().noneMatch(FoldedWords::isDigit) ? inDigits : ofWords(value);
    }

    /** The standard spelling of a spreadsheet's count of days. */
    static Optional<String> ofDayNumber(String value) {
        return WrittenNumber.standard(value, '.')
                .or(() -> WrittenNumber.standard(value, ','))
                .map(Double::parseDouble)
                .filter(days -> Math.abs(days) < LAST_DAY_NUMBER)
                .map(days -> DayNumbers.standard(days, false));
    }

    /** As 1971-06-24. A date in doubt follows the given order, unless only the other makes a month. */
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

    /** Whether the parts are in range, as those of most numbers that merely look like a date are not. */
    boolean isLikely() {
        int month = isInDoubt ? Math.min(first, second) : first;
        return year <= 2100 && Math.min(first, second) >= 1 && month <= 12 && Math.max(first, second) <= 31;
    }

    private static Optional<WrittenDate> ofWords(String value) {
        String text = Folding.fold(value);
        String time = "";
        if (text.indexOf(':') > 0) {
            java.util.regex.Matcher clock = TIME.matcher(text);
            if (!clock.find()) {
                return Optional.empty();
            }
            time = time(clock);
            text = text.substring(0, clock.start());
        }
        text = FILLER.matcher(WEEKDAY.matcher(text).replaceFirst("")).replaceAll("");
        String[] parts = text.split("[-/., ]+");
        for (int at = 0; parts.length == 3 && at < 2; at++) {
            int month = month(parts[at]);
            if (month > 0) {
                boolean yearLeads = at == 1 && parts[0].length() == 4;
                String year = yearLeads ? parts[0] : parts[2];
                String day = yearLeads ? parts[2] : parts[1 - at];
                return ofDigits(month + "/" + day + "/" + year, time)
                        .map(date ->
                                new WrittenDate(date.year, month, date.second, false, date.hasShortYear, date.time));
            }
        }
        return ofDigits(text, time);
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

    private static int month(String word) {
        for (int month = 0;
                month < MONTHS.size() && word.length() >= 3 && !FoldedWords.isDigit(word.charAt(0));
                month++) {
            if (MONTHS.get(month).matcher(word).matches()) {
                return month + 1;
            }
        }
        return 0;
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
