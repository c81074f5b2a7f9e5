package likeness.review.rulings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;

/**
 * Samples the pairs that were compared and kept apart. They are ranked by score and cut into strata that grow as the
 * score falls, so every pair has a known chance, and the likeliest matches have the best. Ranks serve even where the
 * model's scores are far too low.
 */
final class Strata {
    /** A simple random sample of {@link Pair}s from a stratum of {@code size}. */
    record Drawn(long size, boolean isNear, long[] pairs) {}

    /** Each of these is twice as large as the one before. */
    private static final int NEAR_STRATA = 4;

    private static final int FROM_NEAR = 10;
    private static final int FROM_FAR = 5;

    /** A pair that scores this share of the threshold is near, however many there are. */
    private static final double NEAR_SCORE = 0.2;

    /** The first far stratum ends at this multiple of the near pairs. The second holds the rest. */
    private static final int FAR_REACH = 5;

    private Strata() {}

    static List<Drawn> draw(ScoredPairs links, Clusters clusters, double threshold, RandomGenerator random) {
        ScoredPairs apart = links.filter(link -> !clusters.together(links.left(link), links.right(link)));
        int[] ranked = apart.bestFirst();
        long scoringWell = Arrays.stream(apart.scores())
                .filter(score -> score >= NEAR_SCORE * threshold)
                .count();
        // With as many near pairs as matched ones, the interval is of a width that compares with the matches.
        long near =
                Math.min(ranked.length, Math.max(scoringWell, clusters.members().pairsWithin()));

        List<Drawn> strata = new ArrayList<>();
        int from = 0;
        for (int stratum = 0; from < ranked.length; stratum++) {
            boolean isNear = stratum < NEAR_STRATA;
            int wanted = isNear ? FROM_NEAR : FROM_FAR;
            long end = isNear
                    ? near * ((2L << stratum) - 1) / ((1 << NEAR_STRATA) - 1)
                    : stratum == NEAR_STRATA ? (long) FAR_REACH * from : ranked.length;
            int to = (int) Math.min(ranked.length, Math.max(end, from + wanted));
            long[] pairs = random.ints(from, to)
                    .distinct()
                    .limit(Math.min(wanted, to - from))
                    .mapToLong(rank -> apart.pairs()[ranked[rank]])
                    .toArray();
            strata.add(new Drawn(to - from, isNear, pairs));
            from = to;
        }
        return strata;
    }
}
