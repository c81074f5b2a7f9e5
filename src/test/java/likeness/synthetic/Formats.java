package likeness.synthetic;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Set;

/** Columns of dates, phone numbers and amounts, in each source's own format. */
final class Formats {
    static final Column PHONE = phone("phone");

    private static final Set<String> MEASURES = Set.of("weight", "height", "elevation");

    private Formats() {}

    /** Writes a fact of ten digits. */
    static Column phone(String key) {
        return Column.of(key, ColumnType.PHONE, (facts, pen) -> {
            String digits = facts.get(key);
            if (digits.isEmpty() || facts.get("verbatim").equals(key)) {
                return digits;
            }
            String format = pen.tends("local numbers", 0.07) ? "###-####" : pen.style("phone");
            return mask(digits, format) + (pen.slips(0.05) ? " x" + pen.dice().between(10, 499) : "");
        });
    }

    /** Puts the last digits into the places that a format marks with #. */
    static String mask(String digits, String format) {
        char[] text = format.toCharArray();
        int next = digits.length();
        for (int i = text.length - 1; i >= 0; i--) {
            if (text[i] == '#') {
                text[i] = digits.charAt(--next);
            }
        }
        return new String(text);
    }

    /** Writes a fact that holds an ISO date. */
    static Column date(String key, ColumnType type) {
        return Column.of(key, type, (facts, pen) -> {
            if (facts.get(key).isEmpty()) {
                return "";
            }
            LocalDate date = LocalDate.parse(facts.get(key));
            return format((pen.slips(0.5) ? mistake(date, pen.dice()) : date).atStartOfDay(), pen.style("date"));
        });
    }

    static String format(LocalDateTime time, String pattern) {
        return time.format(DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH));
    }

    /** Writes a year, which may be out by one or two. */
    static Column year(String key, ColumnType type, double slipFactor) {
        return Column.of(key, type, (facts, pen) -> {
            int year = facts.number(key)
                    + (pen.slips(slipFactor) ? (int) pen.dice().level(-2, -1, -1, -1, 1, 1, 1, 2) : 0);
            return year + (pen.tends("spreadsheet", 0.06) ? ".0" : "");
        });
    }

    /** Writes a number on which sources may disagree by the given share. */
    static Column amount(String key, String style, double spread) {
        return Column.of(key, MEASURES.contains(key) ? ColumnType.NUMBER : ColumnType.AMOUNT, (facts, pen) -> {
            double value = Double.parseDouble(facts.get(key));
            return number(
                    pen.tends("agreed " + key, 0.25)
                            ? value
                            : value * pen.dice().scale(1 / (1 + spread), 1 + spread),
                    pen.style(style));
        });
    }

    /** Fills in a template that shows a number as {@code <whole>} and perhaps {@code <cents>}. */
    static String number(double value, String template) {
        String[] parts = Text.decimal(value, 2).split("\\.", 2);
        return template.replace("<whole>", parts[0]).replace("<cents>", parts[1]);
    }

    private static LocalDate mistake(LocalDate date, Dice dice) {
        return switch (dice.below(6)) {
            case 0 ->
                date.getDayOfMonth() <= 12
                        ? LocalDate.of(date.getYear(), date.getDayOfMonth(), date.getMonthValue())
                        : date.minusDays(10);
            case 1 -> date.withDayOfYear(1);
            case 2 -> date.plusMonths(dice.between(-1, 1));
            case 3 -> date.plusDays(dice.between(-3, 3));
            default -> date.plusYears(dice.between(-2, 2));
        };
    }
}
