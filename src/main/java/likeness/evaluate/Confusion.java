package likeness.evaluate;

import java.util.Arrays;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;

/** The confusion matrix: pairs counted by prediction and truth. A ratio with nothing to divide by is 0. */
public record Confusion(long trueMatches, long falseMatches, long missedMatches, long trueNonMatches) {
    public static Confusion of(long trueMatches, long falseMatches, Truth truth) {
        return new Confusion(
                trueMatches,
                falseMatches,
                truth.matches() - trueMatches,
                truth.known() - truth.matches() - falseMatches);
    }

    /** The pairs that share a cluster, against the truth. */
    public static Confusion of(Clusters clusters, Truth truth) {
        long[] right = {0};
        truth.forEachMatch(pair -> right[0] += clusters.together(Pair.left(pair), Pair.right(pair)) ? 1 : 0);
        return of(right[0], judgedWithin(clusters, truth) - right[0], truth);
    }

    public double precision() {
        return ratio((double) trueMatches, (double) (trueMatches + falseMatches));
    }

    public double recall() {
        return ratio((double) trueMatches, (double) (trueMatches + missedMatches));
    }

    public double falseMatchRate() {
        return ratio((double) falseMatches, (double) (falseMatches + trueNonMatches));
    }

    public double f1() {
        return ratio(2.0 * trueMatches, 2.0 * trueMatches + falseMatches + missedMatches);
    }

    /** The share of the pairs that are judged rightly. Most pairs are plainly different, so it lies close to 1. */
    public double accuracy() {
        long right = trueMatches + trueNonMatches;
        return ratio((double) right, (double) (right + falseMatches + missedMatches));
    }

    /** Hubert and Arabie's adjusted Rand index, if these are the pairs of a clustering: 0 by chance, and 1 at best. */
    public double adjustedRand() {
        if (falseMatches == 0 && missedMatches == 0) {
            return 1;
        }
        // Products of pair counts overflow a long from about 100,000 profiles.
        double found = (double) trueMatches;
        double apart = (double) trueNonMatches;
        double wrong = (double) falseMatches;
        double missed = (double) missedMatches;
        return 2
                * (found * apart - missed * wrong)
                / ((found + missed) * (missed + apart) + (found + wrong) * (wrong + apart));
    }

    private static long judgedWithin(Clusters clusters, Truth truth) {
        if (truth instanceof LabelledPairs listed) {
            return Arrays.stream(listed.pairs())
                    .filter(pair -> clusters.together(Pair.left(pair), Pair.right(pair)))
                    .count();
        }
        return Arrays.stream(judgedSizes(clusters, (Entities) truth))
                .mapToLong(Pair::countAmong)
                .sum();
    }

    /** How many profiles of each cluster have a known entity. */
    static int[] judgedSizes(Clusters clusters, Entities truth) {
        int[] judged = new int[clusters.count()];
        for (int profile = 0; profile < clusters.clusterOf().length; profile++) {
            judged[clusters.of(profile)] += truth.entityOf(profile) == Entities.NONE ? 0 : 1;
        }
        return judged;
    }

    private static double ratio(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
