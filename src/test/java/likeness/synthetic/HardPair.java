package likeness.synthetic;

/**
 * Two rows that were made to be hard to judge, and the right answer.
 *
 * @param reason what makes them hard, such as {@code twins}
 */
public record HardPair(Row left, Row right, boolean match, String reason) {
    /** A source's position in the list, and a row's position in that source. */
    public record Row(int source, int index) {}
}
