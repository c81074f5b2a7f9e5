package likeness.lab.sweep;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.learn.Domain;
import likeness.learn.Setting;
import likeness.text.EnumNames;
import likeness.work.InputException;

/** One setting and the values that a sweep gives it, in standard spelling. */
public record SweepAxis(Setting setting, List<String> values) {
    private static final int MAX_VALUES = 1000;

    public SweepAxis {
        if (setting == Setting.SEED) {
            throw new InputException("Seeds are not varied like a setting. Give the number of seeds instead.");
        }
        values = values.stream().map(setting::parse).distinct().toList();
        if (values.isEmpty() || values.size() > MAX_VALUES) {
            throw new InputException(tooManyOrNone(setting));
        }
    }

    /** Reads {@code NAME=A,B,C}, where an item may be a range {@code FROM:TO:STEP}. */
    public static SweepAxis parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw new InputException("Write what to vary as NAME=A,B,C or NAME=FROM:TO:STEP, not \"" + text + "\".");
        }
        return parse(Setting.named(text.substring(0, equals).strip()), text.substring(equals + 1));
    }

    public static SweepAxis parse(Setting setting, String values) {
        return new SweepAxis(
                setting,
                Arrays.stream(values.split(",", -1))
                        .filter(item -> !item.isBlank())
                        .map(String::strip)
                        .flatMap(item -> item.contains(":") ? range(setting, item) : Stream.of(item))
                        .toList());
    }

    /** The values as {@link #parse(Setting, String)} reads them. */
    public String text() {
        return String.join(", ", values);
    }

    /** The values as an axis that names the setting shows them. */
    public List<String> names() {
        return values.stream()
                .map(value -> setting.domain() instanceof Domain.Choice ? title(value) : value)
                .toList();
    }

    /** A value as a legend shows it. */
    String label(String value) {
        return switch (setting) {
            case KIND, OPTIMISER, SELECTION -> title(value);
            case MUTATION_CHANCE -> "Mc " + value;
            case MUTATION_RATE -> "Mr " + value;
            default -> setting.title() + " " + value;
        };
    }

    private static String title(String word) {
        return EnumNames.acronym(word)
                .orElseGet(() -> Arrays.stream(word.split("-", -1))
                        .filter(part -> !part.isEmpty())
                        .map(part -> Character.toUpperCase(part.charAt(0)) + part.substring(1))
                        .collect(Collectors.joining(" ")));
    }

    /** Decimal steps, so that 0.1:0.3:0.1 ends on 0.3. */
    private static Stream<String> range(Setting setting, String text) {
        String[] parts = text.split(":", -1);
        try {
            if (parts.length == 3) {
                BigDecimal from = new BigDecimal(setting.parse(parts[0]));
                BigDecimal span = new BigDecimal(setting.parse(parts[1])).subtract(from);
                BigDecimal step = BigDecimal.valueOf(Double.parseDouble(parts[2]));
                if (step.signum() > 0 && span.signum() >= 0) {
                    BigDecimal steps = span.divideToIntegralValue(step);
                    if (steps.compareTo(BigDecimal.valueOf(MAX_VALUES)) >= 0) {
                        throw new InputException(tooManyOrNone(setting));
                    }
                    return IntStream.rangeClosed(0, steps.intValue())
                            .mapToObj(i -> from.add(step.multiply(BigDecimal.valueOf(i)))
                                    .toPlainString());
                }
            }
        } catch (NumberFormatException e) {
            throw new InputException(notARange(setting, text), e);
        }
        throw new InputException(notARange(setting, text));
    }

    private static String notARange(Setting setting, String text) {
        return "A range of " + setting.flag() + " is three numbers, FROM:TO:STEP, going up, not \"" + text.strip()
                + "\".";
    }

    private static String tooManyOrNone(Setting setting) {
        return String.format(Locale.ROOT, "Give %s from 1 to %,d values to try.", setting.flag(), MAX_VALUES);
    }
}
