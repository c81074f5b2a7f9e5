package likeness.ui.pair;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Optional;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.cluster.Obstacle;
import likeness.match.MatchResult;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.text.Wording;

/** Says why a pair's place in the clusters goes against its score. Use it off the UI thread. */
public record Placement(MatchResult matched, Clusters clusters, double threshold) {
    /** A sentence, or nothing if the score or the user's own ruling on the pair already explains it. */
    public String explain(long pair, double score) {
        int a = Pair.left(pair);
        int b = Pair.right(pair);
        Constraints ruled = matched.constraints();
        boolean together = clusters.together(a, b);
        if (together == (score >= threshold)
                || LongArrayList.wrap(together ? ruled.same() : ruled.different())
                        .contains(pair)) {
            return "";
        }
        return together
                ? "Together in spite of the score: " + whyTogether(a, b) + "."
                : "Apart in spite of the score: " + whyApart(a, b) + ".";
    }

    private String whyTogether(int a, int b) {
        Dataset dataset = matched.dataset();
        return matched.rules()
                .joiningRule(a, b)
                .map(rule -> "they have the same " + Wording.quote(rule.column()) + ", which you said always joins")
                .orElse(
                        dataset.firstCopy(a) == dataset.firstCopy(b)
                                ? "their facts are identical"
                                : "others in the cluster join them");
    }

    private String whyApart(int a, int b) {
        Dataset dataset = matched.dataset();
        if (dataset.blockOf(a) == dataset.blockOf(b)
                && !matched.model().linkType().allows(dataset, a, b)) {
            return "this model links only across files";
        }
        Optional<Obstacle> obstacle = matched.obstacle(clusters, a, b);
        if (obstacle.isPresent()) {
            return obstacle.get().describe(dataset);
        }
        return matched.scoring().links().indexOf(a, b) < 0
                ? "the search for candidates did not compare them"
                : "the mean score between their two clusters is under the threshold";
    }
}
