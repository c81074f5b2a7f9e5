package likeness.cluster;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import likeness.pairs.Logistic;
import likeness.pairs.ScoredPairs;
import likeness.truth.Answer;

/**
 * How sure each profile's place is, from 0 to 1: the lesser of how well it is tied to its cluster (the mean of those
 * links) and how free it is of others (one less its best link outside). Scores are first stretched so that the
 * threshold is 0.5.
 */
public final class Confidence {
    /** The middles of the six equally likely parts of a standard normal distribution. */
    private static final double[] SHIFTS = {-1.38, -0.67, -0.21, 0.21, 0.67, 1.38};

    private final Clusters clusters;
    private final double[] ofProfile;

    public Confidence(Clusters clusters, ScoredPairs links, double threshold, Constraints constraints) {
        this(clusters, links, threshold, constraints, AppliedRules.NONE);
    }

    /** A link that an answer or a rule has decided leaves no doubt, whatever its score. */
    public Confidence(
            Clusters clusters, ScoredPairs links, double threshold, Constraints constraints, AppliedRules rules) {
        this.clusters = clusters;
        int profiles = clusters.clusterOf().length;
        double[] inside = new double[profiles];
        int[] insideCount = new int[profiles];
        double[] outside = new double[profiles];
        LongSet ruled = new LongOpenHashSet(constraints.same());
        ruled.addAll(LongArrayList.wrap(constraints.different()));
        for (int link = 0; link < links.size(); link++) {
            int left = links.left(link);
            int right = links.right(link);
            boolean isRuled = ruled.contains(links.pairs()[link])
                    || (!rules.isEmpty()
                            && rules.verdict(left, right)
                                    == (clusters.together(left, right) ? Answer.SAME : Answer.DIFFERENT));
            double score = stretch(links.score(link), threshold);
            if (clusters.together(left, right)) {
                inside[left] += isRuled ? 1 : score;
                inside[right] += isRuled ? 1 : score;
                insideCount[left]++;
                insideCount[right]++;
            } else if (!isRuled) {
                outside[left] = Math.max(outside[left], score);
                outside[right] = Math.max(outside[right], score);
            }
        }
        Arrays.setAll(inside, p -> Math.min(insideCount[p] == 0 ? 1 : inside[p] / insideCount[p], 1 - outside[p]));
        this.ofProfile = inside;
    }

    private Confidence(Clusters clusters, double[] ofProfile) {
        this.clusters = clusters;
        this.ofProfile = ofProfile;
    }

    /** For clusters that rest on no evidence at all. */
    public static Confidence none(Clusters clusters) {
        return new Confidence(clusters, new double[clusters.clusterOf().length]);
    }

    /**
     * Lowered by doubt about the model. If all log-odds may be off together, the threshold may as well lie elsewhere, so
     * each profile's confidence is multiplied by how much of its cluster stays the same there (its B-cubed F1).
     *
     * @param doubt the standard deviation of that shift, in log-odds
     */
    public Confidence doubted(Dendrogram dendrogram, double threshold, double doubt) {
        if (doubt == 0) {
            return this;
        }
        double[] doubted = new double[ofProfile.length];
        for (double shift : SHIFTS) {
            Clusters shifted = dendrogram.cut(Logistic.of(Logistic.logOdds(threshold) + shift * doubt));
            for (int profile = 0; profile < doubted.length; profile++) {
                // One of the two clusters lies within the other.
                double size = clusters.members().size(clusters.of(profile));
                double other = shifted.members().size(shifted.of(profile));
                doubted[profile] += 2 * Math.min(size, other) / (size + other);
            }
        }
        Arrays.setAll(doubted, profile -> ofProfile[profile] * doubted[profile] / SHIFTS.length);
        return new Confidence(clusters, doubted);
    }

    public double ofProfile(int profile) {
        return ofProfile[profile];
    }

    /** The confidence of the cluster's least sure member. */
    public double ofCluster(int cluster) {
        double least = 1;
        for (int i = 0; i < clusters.members().size(cluster); i++) {
            least = Math.min(least, ofProfile[clusters.members().member(cluster, i)]);
        }
        return least;
    }

    private static double stretch(double score, double threshold) {
        if (score < threshold) {
            return score / threshold / 2;
        }
        return threshold >= 1 ? 1 : 0.5 + (score - threshold) / (1 - threshold) / 2;
    }
}
