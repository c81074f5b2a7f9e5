package likeness.engine;

import java.util.Optional;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.SourceLinks;
import likeness.evaluate.BCubed;
import likeness.evaluate.Confusion;
import likeness.match.MatchResult;

/**
 * A result's clusters at one threshold.
 *
 * @param confusion of the pairs that share a cluster; present if the data has truth
 */
public record Cut(
        Result result,
        double threshold,
        Clusters clusters,
        ClusterIds ids,
        SourceLinks sourceLinks,
        Optional<Confusion> confusion,
        Optional<BCubed> bCubed) {
    public static Cut of(Result result, double threshold) {
        Clusters clusters = result.matched().clustersAt(threshold);
        return new Cut(
                result,
                threshold,
                clusters,
                ClusterIds.fresh(clusters),
                SourceLinks.of(result.matched().dataset(), clusters),
                result.data().truth().map(truth -> Confusion.of(clusters, truth)),
                result.data().truth().map(truth -> BCubed.of(clusters, truth)));
    }

    public MatchResult matched() {
        return result.matched();
    }
}
