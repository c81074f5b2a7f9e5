package likeness.format.export;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import likeness.text.EnumNames;
import likeness.text.Wording;
import likeness.work.InputException;

/**
 * Which of a cluster's values stands in a column of its merged row.
 *
 * @param argument the column of dates or the source that the rule goes by, or else empty
 */
public record Survivor(Rule rule, String argument) {
    /** A blank never survives. A tie goes to the commoner value, then to the longer, then to the first in the alphabet. */
    public enum Rule {
        COMMONEST,
        LONGEST,
        /** The value of the row with the latest date. Rows with no date come last. */
        NEWEST,
        OLDEST,
        SUM,
        /** Every distinct value, in the order of the rows. */
        ALL,
        /** The preferred source's value or, where it has none, the commonest. */
        PREFERRED_SOURCE;

        /** Whether it picks one row's value, as opposed to combining those of all rows. */
        public boolean picks() {
            return this != SUM && this != ALL;
        }

        public boolean goesByDate() {
            return this == NEWEST || this == OLDEST;
        }
    }

    public static final Survivor COMMONEST = new Survivor(Rule.COMMONEST, "");
    public static final Survivor LONGEST = new Survivor(Rule.LONGEST, "");
    public static final Survivor SUM = new Survivor(Rule.SUM, "");
    public static final Survivor ALL = new Survivor(Rule.ALL, "");

    public static Survivor preferring(String source) {
        return new Survivor(Rule.PREFERRED_SOURCE, source);
    }

    /** Reads a rule as {@code --keep} spells it. Any other text is the name or the path of a source. */
    public static Survivor parse(String text) {
        Optional<Rule> named = ruleNamedIn(text);
        if (named.isEmpty()) {
            return preferring(
                    text.substring(text.lastIndexOf(File.separatorChar) + 1).strip());
        }
        String argument =
                text.contains(":") ? text.substring(text.indexOf(':') + 1).strip() : "";
        if (named.get().goesByDate() == argument.isEmpty()) {
            throw new InputException(
                    Wording.quote(text) + " is no rule for merged rows. Write " + EnumNames.of(named.get())
                            + (argument.isEmpty() ? ":COLUMN, with a column of dates." : " alone."));
        }
        return new Survivor(named.get(), argument);
    }

    /** Such as "the newest, by updated". */
    public String describe() {
        return switch (rule) {
            case COMMONEST, LONGEST -> "the " + EnumNames.of(rule) + " value";
            case NEWEST, OLDEST -> "the " + EnumNames.of(rule) + ", by " + argument;
            case SUM -> "the sum";
            case ALL -> "all values";
            case PREFERRED_SOURCE -> "the value from " + argument;
        };
    }

    static Optional<Rule> ruleNamedIn(String text) {
        String word = text.split(":", -1)[0].strip();
        return Arrays.stream(Rule.values())
                .filter(rule -> rule != Rule.PREFERRED_SOURCE && rule.name().equalsIgnoreCase(word))
                .findFirst();
    }
}
