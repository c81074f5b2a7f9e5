package likeness.format.export;

/**
 * Which of a cluster's values of a field stands in its merged row.
 *
 * @param source whose value wins under {@link Rule#PREFERRED_SOURCE}
 */
public record Survivor(Rule rule, String source) {
    /** A tie goes to the commoner value, then to the longer, then to the first in the alphabet. */
    public enum Rule {
        COMMONEST,
        LONGEST,
        /** The preferred source's value or, where it has none, the commonest. */
        PREFERRED_SOURCE
    }

    public static final Survivor COMMONEST = new Survivor(Rule.COMMONEST, "");
    public static final Survivor LONGEST = new Survivor(Rule.LONGEST, "");

    public static Survivor preferring(String source) {
        return new Survivor(Rule.PREFERRED_SOURCE, source);
    }
}
