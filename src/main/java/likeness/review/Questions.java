package likeness.review;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongPredicate;
import likeness.cluster.Clusters;
import likeness.match.MatchResult;
import likeness.pairs.DisjointSets;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;

/**
 * Chooses the pairs that teach most. Most are those nearest the threshold; some lie further out on either side, since a
 * model that is surely wrong has no doubts to ask about. A cluster is asked about once, while there are others.
 */
public final class Questions {

    /** The log-odds, from the threshold, that successive questions aim at. */
    private static final double[] AIMS = {0, 0, 2, 0, -2, 0, 0, 4, 0, -3};

    /** Beyond these log-odds an answer would be no surprise. */
    private static final double SETTLED = 9;

    private final ScoredPairs links;
    private final LongPredicate isSkipped;
    private final Clusters clusters;
    private final double thresholdOdds;
    private final DisjointSets ruledSame;
    private final LongSet settled = new LongOpenHashSet();
    private final BitSet askedClusters = new BitSet();

    public Questions(MatchResult result, LongPredicate isSkipped) {
        this.isSkipped = isSkipped;
        links = result.scoring().links();
        clusters = result.clusters();
        thresholdOdds = Math.min(Math.max(Logistic.logOdds(result.model().threshold()), -SETTLED), SETTLED);
        ruledSame = new DisjointSets(result.dataset().size());
        for (long pair : result.constraints().same()) {
            ruledSame.join(Pair.left(pair), Pair.right(pair));
        }
        for (long pair : result.constraints().different()) {
            settled.add(groupsOf(pair));
        }
    }

    public long[] choose(int most) {
        int[] order = links.bestFirst();
        double[] logOdds = Arrays.stream(order)
                .mapToDouble(link -> thresholdOdds - Logistic.logOdds(links.score(link)))
                .toArray();
        LongArrayList chosen = new LongArrayList();
        for (int i = 0; i < most; i++) {
            int link = nearest(-AIMS[i % AIMS.length], order, logOdds);
            if (link < 0) {
                askedClusters.clear();
                link = nearest(0, order, logOdds);
            }
            if (link < 0) {
                break;
            }
            chosen.add(links.pairs()[link]);
            settled.add(groupsOf(links.pairs()[link]));
            askedClusters.set(clusters.of(links.left(link)));
            askedClusters.set(clusters.of(links.right(link)));
        }
        return chosen.toLongArray();
    }

    /** Takes the links in order with their log-odds against a match, which ascend. */
    private int nearest(double aim, int[] order, double[] against) {
        int found = Arrays.binarySearch(against, aim);
        int above = found < 0 ? -found - 1 : found;
        int below = above - 1;
        while (below >= 0 || above < order.length) {
            boolean goesUp = below < 0 || (above < order.length && against[above] - aim < aim - against[below]);
            int at = goesUp ? above++ : below--;
            if (Math.abs(against[at] - aim) > SETTLED) {
                break;
            }
            if (isOpen(order[at])) {
                return order[at];
            }
        }
        return -1;
    }

    private boolean isOpen(int link) {
        long groups = groupsOf(links.pairs()[link]);
        return Pair.left(groups) != Pair.right(groups)
                && !settled.contains(groups)
                && !isSkipped.test(links.pairs()[link])
                && !askedClusters.get(clusters.of(links.left(link)))
                && !askedClusters.get(clusters.of(links.right(link)));
    }

    private long groupsOf(long pair) {
        return Pair.of(ruledSame.find(Pair.left(pair)), ruledSame.find(Pair.right(pair)));
    }
}
