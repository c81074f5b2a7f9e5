package likeness.clustering;

import java.util.List;

/**
 * What the user has ruled, which binds the clusters whatever the scores.
 *
 * @param same {@link Pair}s that share a cluster
 * @param different pairs that never do
 * @param mustAgree labels on which two profiles of one cluster never differ, unless ruled the same
 */
public record Constraints(long[] same, long[] different, List<String> mustAgree) {
    public static final Constraints NONE = new Constraints(new long[0], new long[0], List.of());
}
