package likeness.evaluate;

import java.util.Arrays;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;

/**
 * Bagga and Baldwin's B-cubed: precision and recall found for each profile and then averaged, so that a large cluster
 * counts by its profiles and not by its pairs. A profile matches itself. Only pairs that have an answer count, and a
 * profile that is in none is left out.
 */
public record BCubed(double precision, double recall) {
    public static BCubed of(Clusters clusters, Truth truth) {
        int profiles = clusters.clusterOf().length;
        int[] matches = new int[profiles];
        int[] found = new int[profiles];
        truth.forEachMatch(pair -> {
            countAtBothEnds(matches, pair);
            if (clusters.together(Pair.left(pair), Pair.right(pair))) {
                countAtBothEnds(found, pair);
            }
        });
        int[] judged = truth instanceof LabelledPairs listed
                ? judgedInOwnCluster(clusters, listed)
                : judgedInOwnCluster(clusters, (Entities) truth);
        double precision = 0;
        double recall = 0;
        int counted = 0;
        for (int profile = 0; profile < profiles; profile++) {
            if (judged[profile] > 0) {
                precision += (found[profile] + 1.0) / judged[profile];
                recall += (found[profile] + 1.0) / (matches[profile] + 1);
                counted++;
            }
        }
        return counted == 0 ? new BCubed(0, 0) : new BCubed(precision / counted, recall / counted);
    }

    public double f1() {
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }

    /** For each profile, how many of its cluster have an answer with it, itself included; 0 if it has no answer at all. */
    private static int[] judgedInOwnCluster(Clusters clusters, LabelledPairs truth) {
        int[] judged = new int[clusters.clusterOf().length];
        for (long pair : truth.pairs()) {
            judged[Pair.left(pair)] = Math.max(judged[Pair.left(pair)], 1);
            judged[Pair.right(pair)] = Math.max(judged[Pair.right(pair)], 1);
            if (clusters.together(Pair.left(pair), Pair.right(pair))) {
                countAtBothEnds(judged, pair);
            }
        }
        return judged;
    }

    private static int[] judgedInOwnCluster(Clusters clusters, Entities truth) {
        int[] sizes = Confusion.judgedSizes(clusters, truth);
        int[] judged = new int[clusters.clusterOf().length];
        Arrays.setAll(judged, profile -> truth.entityOf(profile) == Entities.NONE ? 0 : sizes[clusters.of(profile)]);
        return judged;
    }

    private static void countAtBothEnds(int[] counts, long pair) {
        counts[Pair.left(pair)]++;
        counts[Pair.right(pair)]++;
    }
}
