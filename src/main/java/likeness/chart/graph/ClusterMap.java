package likeness.chart.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.match.MatchResult;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;

/** The clusters at one threshold, with what the graph needs to know of them. Make it off the UI thread. */
public final class ClusterMap {
    /** The ways to list clusters. */
    public enum Order {
        DOUBTFUL,
        LARGEST,
        MISTAKEN
    }

    static final int NOBODY = -1;

    /** A link under this share of the threshold is not worth showing. */
    private static final double NEAR = 0.5;

    private final MatchResult matched;
    private final Clusters clusters;
    private final ClusterIds ids;
    private final double threshold;
    private final Optional<Truth> truth;
    private final Confidence confidence;
    private final int[] neighbour;
    private final int[] strongLinks;
    private final BitSet mistaken = new BitSet();

    /** For clusters with no past. */
    public ClusterMap(MatchResult matched, Clusters clusters, double threshold, Optional<Truth> truth) {
        this(matched, clusters, ClusterIds.fresh(clusters), threshold, truth);
    }

    public ClusterMap(MatchResult matched, Clusters clusters, ClusterIds ids, double threshold, Optional<Truth> truth) {
        this.ids = ids;
        this.matched = matched;
        this.clusters = clusters;
        this.threshold = threshold;
        this.truth = truth;
        confidence = matched.confidence(clusters, threshold);
        neighbour = nearestOutside();
        strongLinks = countStrongLinks();
        truth.ifPresent(this::markMistakes);
    }

    public MatchResult matched() {
        return matched;
    }

    public Clusters clusters() {
        return clusters;
    }

    public ClusterIds ids() {
        return ids;
    }

    public double threshold() {
        return threshold;
    }

    public Optional<Truth> truth() {
        return truth;
    }

    public Confidence confidence() {
        return confidence;
    }

    /** Whether the truth says that the cluster holds a profile of another entity, or lacks one of its own. */
    public boolean isMistaken(int cluster) {
        return mistaken.get(cluster);
    }

    /** The clusters that have a link to show. */
    public int[] linked(Order order) {
        return sorted(IntStream.range(0, clusters.count()).filter(this::hasLink).toArray(), order);
    }

    /** The clusters of these profiles, each once. */
    public int[] holding(int[] profiles, Order order) {
        BitSet found = new BitSet();
        Arrays.stream(profiles).map(clusters::of).forEach(found::set);
        return sorted(found.stream().toArray(), order);
    }

    /** The cluster's link that most needs a look; empty if it has none. */
    public Optional<Long> doubtfulPair(int cluster) {
        Tile tile = Tile.of(this, cluster);
        return tile.links().stream()
                .min(Comparator.comparing((Link link) -> link.kind().urgency())
                        .thenComparingDouble(link -> margin(tile.pairOf(link), link.score())))
                .map(tile::pairOf);
    }

    /** The pairs that the graph draws for a cluster. */
    public List<Long> pairsOf(int cluster) {
        Tile tile = Tile.of(this, cluster);
        return tile.links().stream().map(tile::pairOf).toList();
    }

    /** The profile in another cluster that this one truly matches or, failing that, nearly links to. */
    int neighbourOf(int profile) {
        return neighbour[profile];
    }

    /** Whether a pair with this score is a link, whether or not the clusters followed it. */
    boolean isStrong(double score) {
        return score >= threshold && score > 0;
    }

    /** How many links that reach the threshold have an end in the cluster. */
    int strongLinks(int cluster) {
        return strongLinks[cluster];
    }

    Answer trueAnswer(int a, int b) {
        return truth.map(known -> known.answer(a, b)).orElse(Answer.UNKNOWN);
    }

    /** The score's distance from the threshold in log-odds: negative where the clusters went against the score. */
    private double margin(long pair, double score) {
        double above = Logistic.logOdds(score) - Logistic.logOdds(threshold);
        return clusters.together(Pair.left(pair), Pair.right(pair)) ? above : -above;
    }

    private int[] sorted(int[] chosen, Order order) {
        double[] keys = new double[chosen.length];
        Arrays.setAll(keys, i -> {
            double doubt = 1 - confidence.ofCluster(chosen[i]);
            return switch (order) {
                case DOUBTFUL -> doubt;
                case LARGEST -> 2.0 * clusters.members().size(chosen[i]) + doubt;
                case MISTAKEN -> (isMistaken(chosen[i]) ? 2 : 0) + doubt;
            };
        });
        return Arrays.stream(ScoredPairs.highestFirst(keys)).map(i -> chosen[i]).toArray();
    }

    /** A lone profile is left out if its one link is already drawn with the cluster at the other end. */
    private boolean hasLink(int cluster) {
        if (clusters.members().size(cluster) > 1) {
            return true;
        }
        int alone = clusters.members().member(cluster, 0);
        int other = neighbour[alone];
        return other != NOBODY
                && (neighbour[other] != alone || (clusters.members().size(clusters.of(other)) == 1 && alone < other));
    }

    private int[] nearestOutside() {
        int[] nearest = new int[clusters.clusterOf().length];
        double[] best = new double[nearest.length];
        Arrays.fill(nearest, NOBODY);
        Arrays.fill(best, NEAR * threshold);
        ScoredPairs links = matched.scoring().links();
        for (int link = 0; link < links.size(); link++) {
            int left = links.left(link);
            int right = links.right(link);
            double score = links.score(link);
            if (score > best[left] && !clusters.together(left, right)) {
                best[left] = score;
                nearest[left] = right;
            }
            if (score > best[right] && !clusters.together(left, right)) {
                best[right] = score;
                nearest[right] = left;
            }
        }
        return nearest;
    }

    private int[] countStrongLinks() {
        int[] counts = new int[clusters.count()];
        ScoredPairs links = matched.scoring().links();
        for (int link = 0; link < links.size(); link++) {
            if (isStrong(links.score(link))) {
                int left = clusters.of(links.left(link));
                int right = clusters.of(links.right(link));
                counts[left]++;
                counts[right] += left == right ? 0 : 1;
            }
        }
        return counts;
    }

    private void markMistakes(Truth known) {
        known.forEachMatch(pair -> {
            int left = Pair.left(pair);
            int right = Pair.right(pair);
            if (!clusters.together(left, right)) {
                neighbour[left] = right;
                neighbour[right] = left;
                mistaken.set(clusters.of(left));
                mistaken.set(clusters.of(right));
            }
        });
        if (known instanceof LabelledPairs listed) {
            Arrays.stream(listed.pairs()).forEach(pair -> markIfStrangers(known, Pair.left(pair), Pair.right(pair)));
        } else if (known instanceof Entities entities) {
            int[] lastJudged = new int[clusters.count()];
            Arrays.fill(lastJudged, NOBODY);
            for (int profile = 0; profile < neighbour.length; profile++) {
                if (entities.entityOf(profile) != Entities.NONE) {
                    int last = lastJudged[clusters.of(profile)];
                    markIfStrangers(known, profile, last == NOBODY ? profile : last);
                    lastJudged[clusters.of(profile)] = profile;
                }
            }
        }
    }

    private void markIfStrangers(Truth known, int a, int b) {
        if (clusters.together(a, b) && known.answer(a, b) == Answer.DIFFERENT) {
            mistaken.set(clusters.of(a));
        }
    }
}
