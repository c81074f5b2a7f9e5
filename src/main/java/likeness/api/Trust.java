package likeness.api;

/**
 * How far a result can be trusted, by the model's own account. A row is sure if its confidence is 0.9 or more.
 *
 * @param sureShare the share of the rows that are sure, from 0 to 1
 * @param sureShareOfMatched the same among the rows that are matched or nearly so; 1 if there are none
 * @param statement all this in plain English, as the window and the {@code match} command say it
 */
public record Trust(Level level, double sureShare, double sureShareOfMatched, String statement) {
    /** From the worst to the best. */
    public enum Level {
        /** The cosine model's scores are not probabilities, so the shares mean little. Measure against truth. */
        UNKNOWN,
        /** Do not use the result unchecked. About ten answers on the window's Review page usually mend it. */
        LOW,
        /** Check the clusters with the least confidence. */
        MEDIUM,
        /** Nearly all rows are sure, and so are most of those that are matched. */
        HIGH
    }
}
