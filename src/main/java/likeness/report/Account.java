package likeness.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.format.data.OpenedData;
import likeness.format.file.Origin;
import likeness.history.Changes;
import likeness.learn.Model;
import likeness.match.MatchResult;
import likeness.project.MatchJob;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Lapse;
import likeness.review.rulings.SpotCheck;
import likeness.store.Dataset;
import likeness.truth.Truth;

/**
 * All that a report tells of one job.
 *
 * @param result whose model has the threshold and the rules that were in force
 * @param changes since the edition before; empty if the job knows of none
 */
public record Account(
        Inputs inputs,
        MatchJob job,
        MatchResult result,
        Clusters clusters,
        Confidence confidence,
        ClusterIds ids,
        Optional<Changes> changes,
        Answers answers,
        List<Lapse> lapsed,
        SpotCheck.Tally spotCheck,
        Optional<Truth> truth) {

    /**
     * What was read.
     *
     * @param digests of the files as they were read, where those are known
     */
    public record Inputs(
            OpenedData files, Optional<Origin> truthFile, Map<Origin, String> digests, List<String> warnings) {}

    Dataset dataset() {
        return result.dataset();
    }

    Model model() {
        return result.model();
    }

    int sizeOf(int cluster) {
        return clusters.members().size(cluster);
    }

    /** The clusters of more than one row. */
    IntStream shared() {
        return IntStream.range(0, clusters.count()).filter(cluster -> sizeOf(cluster) > 1);
    }
}
