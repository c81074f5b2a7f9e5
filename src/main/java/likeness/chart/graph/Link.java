package likeness.chart.graph;

/**
 * A line between two of a {@link Tile}'s profiles, by their places in it.
 *
 * @param score NaN for a pair that was never compared
 */
record Link(int from, int to, double score, LinkKind kind) {}
