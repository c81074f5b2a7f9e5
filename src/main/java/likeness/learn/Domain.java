package likeness.learn;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.spi.Operator;
import likeness.text.Folding;
import likeness.work.Plugins;

/** The values that a setting takes. */
public sealed interface Domain {
    String AUTO = "auto";

    /** The value in its one standard spelling, if the text is in this domain. */
    Optional<String> parse(String text);

    /** Completes "must be ...". */
    String describe();

    /** Whole numbers and, if {@code allowsAuto}, the word {@code auto}. */
    record Whole(long min, long max, boolean allowsAuto) implements Domain {
        @Override
        public Optional<String> parse(String text) {
            if (allowsAuto && text.equalsIgnoreCase(AUTO)) {
                return Optional.of(AUTO);
            }
            return number(text, BigDecimal.valueOf(min), BigDecimal.valueOf(max))
                    .filter(number -> number.scale() <= 0)
                    .map(BigDecimal::toPlainString);
        }

        @Override
        public String describe() {
            return String.format(
                    Locale.ROOT, "a whole number from %,d to %,d%s", min, max, allowsAuto ? ", or auto" : "");
        }
    }

    /** Numbers from 0 to 1. */
    record Share() implements Domain {
        @Override
        public Optional<String> parse(String text) {
            return number(text, BigDecimal.ZERO, BigDecimal.ONE).map(BigDecimal::toString);
        }

        @Override
        public String describe() {
            return "a number from 0 to 1";
        }
    }

    /** Numbers between two bounds, both included. */
    record Decimal(double min, double max) implements Domain {
        @Override
        public Optional<String> parse(String text) {
            return number(text, BigDecimal.valueOf(min), BigDecimal.valueOf(max))
                    .map(BigDecimal::toString);
        }

        @Override
        public String describe() {
            return "a number from " + plain(min) + " to " + plain(max);
        }

        private static String plain(double bound) {
            return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
        }
    }

    /** One of the options or, if there is a kind of {@code plugin}, the name of any such operator, loaded or not. */
    record Choice(List<String> options, Optional<Class<? extends Operator>> plugin) implements Domain {
        public Choice(List<String> options) {
            this(options, Optional.empty());
        }

        @Override
        public Optional<String> parse(String text) {
            return options.stream()
                    .filter(option -> Folding.nameKey(option).equals(Folding.nameKey(text)))
                    .findFirst()
                    .or(() -> plugin.map(kind -> text.toLowerCase(Locale.ROOT).replace(' ', '-'))
                            .filter(Plugins.NAME.asMatchPredicate()));
        }

        @Override
        public String describe() {
            return "one of " + String.join(", ", options) + (plugin.isPresent() ? ", or plugin-NAME" : "");
        }

        /** The options, and then the loaded operators. */
        public List<String> optionsWith(Plugins plugins) {
            return Stream.concat(options.stream(), plugin.map(plugins::names).orElse(List.of()).stream())
                    .toList();
        }
    }

    record Switch() implements Domain {
        @Override
        public Optional<String> parse(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "on", "true", "yes", "1" -> Optional.of("on");
                case "off", "false", "no", "0" -> Optional.of("off");
                default -> Optional.empty();
            };
        }

        @Override
        public String describe() {
            return "on or off";
        }
    }

    private static Optional<BigDecimal> number(String text, BigDecimal min, BigDecimal max) {
        try {
            return Optional.of(new BigDecimal(text.replace(',', '.')).stripTrailingZeros())
                    .filter(number -> number.compareTo(min) >= 0 && number.compareTo(max) <= 0)
                    // 1,000 may be a thousand or one.
                    .filter(number -> !text.contains(",") || number.scale() > 0);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
