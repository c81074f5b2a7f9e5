package likeness.format.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import likeness.text.DayNumbers;

/**
 * A number format, which says what a cell's number stands for. Dates and times get the standard spelling, and codes
 * such as phone numbers the digits that are shown. An amount keeps every digit and loses its decoration.
 */
record CellFormat(List<Section> sections) {
    static final CellFormat GENERAL = new CellFormat(List.of());

    private static final MathContext SHOWN_DIGITS = new MathContext(15);
    private static final int LAST_DATE = 2_958_465;
    private static final int MOST_DIGITS = 400;
    private static final int SECONDS_PER_DAY = 86_400;

    /** Quoted text, a bracket, a character that is escaped, padded for or repeated, or any one other. */
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*!].|(?i:general|e[-+]|am/pm|a/p)|.");

    private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2})(-?\\d+(?:\\.\\d+)?)]");

    /** Of a section's {@link #shape}: padded with zeros, or with marks among its digits. */
    private static final Pattern CODE = Pattern.compile("[^.,%/]*(0'*0|[0#]'+[0#])[^,%/]*");

    private enum Kind {
        AMOUNT,
        PERCENTAGE,
        CODE,
        DATE,
        TIME,
        DURATION,
        /** East Asian formats that are a date in one country and a time in another. */
        DATE_OR_TIME
    }

    /** One of a format's parts between semicolons, for the numbers that meet its condition. */
    private record Section(Kind kind, List<String> tokens, DoublePredicate condition) {}

    /** One that the standard defines, and that a workbook names by its number alone. */
    static CellFormat builtIn(int id) {
        if (id == 9 || id == 10) {
            return ofKind(Kind.PERCENTAGE);
        }
        if (id == 46 || id == 79) {
            return ofKind(Kind.DURATION);
        }
        if ((id >= 18 && id <= 21) || id == 32 || id == 33 || id == 45 || id == 47) {
            return ofKind(Kind.TIME);
        }
        if ((id >= 14 && id <= 17) || id == 22) {
            return ofKind(Kind.DATE);
        }
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)
                ? ofKind(Kind.DATE_OR_TIME)
                : GENERAL;
    }

    static CellFormat of(String code) {
        List<Section> sections = new ArrayList<>();
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(code + ";"); token.find(); ) {
            if (token.group().equals(";")) {
                sections.add(new Section(kindOf(tokens), List.copyOf(tokens), conditionOf(tokens)));
                tokens.clear();
            } else {
                tokens.add(token.group());
            }
        }
        return new CellFormat(sections);
    }

    String show(BigDecimal number, boolean countsFrom1904) {
        if (Math.abs((long) number.scale()) > MOST_DIGITS) {
            return number.toString();
        }
        double value = number.doubleValue();
        for (Section section : sections) {
            if (section.condition().test(value)) {
                boolean fitsCalendar = Math.abs(value) <= LAST_DATE;
                return switch (section.kind()) {
                    case AMOUNT -> plain(number);
                    case PERCENTAGE -> plain(number.movePointRight(2)) + "%";
                    case CODE -> code(plain(number), section.tokens());
                    case DATE -> fitsCalendar ? DayNumbers.standard(value, countsFrom1904) : plain(number);
                    case DURATION -> fitsCalendar ? duration(value) : plain(number);
                    case TIME, DATE_OR_TIME ->
                        !fitsCalendar
                                ? plain(number)
                                : section.kind() == Kind.TIME || value < 1
                                        ? DayNumbers.time(value)
                                        : DayNumbers.standard(value, countsFrom1904);
                };
            }
        }
        return plain(number);
    }

    private static CellFormat ofKind(Kind kind) {
        return new CellFormat(List.of(new Section(kind, List.of(), value -> true)));
    }

    private static Kind kindOf(List<String> tokens) {
        String shape = shape(tokens);
        if (tokens.stream().anyMatch(token -> token.matches("(?i)\\[(h+|m+|s+)]"))) {
            return Kind.DURATION;
        }
        boolean hasClock = shape.matches(".*[hs].*");
        boolean hasDigits = shape.matches(".*[0#].*") && !shape.contains("s.0");
        if (!hasDigits && (shape.matches(".*([dye]|mmm).*") || (shape.contains("m") && !hasClock))) {
            return Kind.DATE;
        }
        if (!hasDigits && hasClock) {
            return Kind.TIME;
        }
        if (shape.contains("%")) {
            return Kind.PERCENTAGE;
        }
        boolean isGrouped = shape.matches("'*#[#']*0'*");
        return CODE.matcher(shape).matches() && !isGrouped && !shape.matches(".*(\\.|e[-+]).*")
                ? Kind.CODE
                : Kind.AMOUNT;
    }

    /** The tokens that have a meaning, in lower case, with an apostrophe for each that only shows itself. */
    private static String shape(List<String> tokens) {
        return tokens.stream()
                .map(token -> token.matches("(?i)[0#?.,%/dymehs]|e[-+]")
                        ? token.toLowerCase(Locale.ROOT)
                        : literal(token).isEmpty() ? "" : "'")
                .collect(Collectors.joining());
    }

    private static String literal(String token) {
        return switch (token.charAt(0)) {
            case '"' -> token.replace("\"", "");
            case '\\', '!' -> token.substring(1);
            case '[', '_', '*' -> "";
            default -> token;
        };
    }

    private static DoublePredicate conditionOf(List<String> tokens) {
        for (String token : tokens) {
            Matcher condition = CONDITION.matcher(token);
            if (condition.matches()) {
                String relation = condition.group(1);
                double bound = Double.parseDouble(condition.group(2));
                return value -> relation.contains(value < bound ? "<" : value > bound ? ">" : "=");
            }
        }
        return value -> true;
    }

    private static String plain(BigDecimal number) {
        BigDecimal exact = number.stripTrailingZeros();
        return (exact.scale() <= 0 ? exact : exact.round(SHOWN_DIGITS).stripTrailingZeros()).toPlainString();
    }

    /** Deals the digits out from the right. The first place takes all that are left. */
    private static String code(String digits, List<String> tokens) {
        if (!digits.chars().allMatch(Character::isDigit)) {
            return digits;
        }
        List<String> places = List.of("0", "#", "?");
        long placesLeft = tokens.stream().filter(places::contains).count();
        int end = digits.length();
        StringBuilder shown = new StringBuilder();
        for (int at = tokens.size() - 1; at >= 0; at--) {
            String token = tokens.get(at);
            if (places.contains(token)) {
                int start = --placesLeft == 0 ? 0 : Math.max(0, end - 1);
                shown.insert(0, start == end && token.equals("0") ? "0" : digits.substring(start, end));
                end = start;
            } else {
                shown.insert(0, literal(token));
            }
        }
        return shown.toString().strip();
    }

    private static String duration(double days) {
        long seconds = Math.round(Math.abs(days) * SECONDS_PER_DAY);
        return String.format(
                Locale.ROOT, "%s%02d:%02d:%02d", days < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}
