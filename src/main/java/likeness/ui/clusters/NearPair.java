package likeness.ui.clusters;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;

/** A {@link Pair} that came closest to matching in a result with no matches. */
record NearPair(long pair, double score) {
    private static final int MOST = 3;

    /** The best few that the user has not ruled different, the best first. */
    static List<NearPair> in(MatchResult result) {
        ScoredPairs links = result.scoring().links();
        LongSet passed = new LongOpenHashSet(result.constraints().different());
        List<NearPair> nearest = new ArrayList<>();
        while (nearest.size() < MOST) {
            int best = -1;
            for (int link = 0; link < links.size(); link++) {
                if ((best < 0 || links.score(link) > links.score(best)) && !passed.contains(links.pairs()[link])) {
                    best = link;
                }
            }
            if (best < 0) {
                break;
            }
            passed.add(links.pairs()[best]);
            nearest.add(new NearPair(links.pairs()[best], links.score(best)));
        }
        return nearest;
    }
}
