package likeness.engine;

import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.match.MatchResult;
import likeness.match.Trust;
import likeness.project.MatchJob;
import likeness.review.rulings.Answers;
import likeness.work.Work;

/**
 * What a job came to: all that an export or a summary is made from.
 *
 * @param result bound by the job's rulings; its model has the job's threshold
 * @param answers the job's rulings on this data
 */
public record Outcome(
        ProfileSet data,
        MatchJob job,
        MatchResult result,
        Answers answers,
        Clusters clusters,
        Confidence confidence,
        ClusterIds ids) {

    static Outcome of(ProfileSet data, MatchResult matched, MatchJob job, Work work) {
        Answers answers = data.review(job.rulings()).answers();
        MatchResult result = matched.decidedAs(job.clustering().applyTo(matched.model()), work)
                .boundBy(answers.constraints(), work);
        Clusters clusters = result.clusters();
        Confidence confidence = result.confidence(clusters, result.model().threshold());
        return new Outcome(data, job, result, answers, clusters, confidence, ClusterIds.fresh(clusters));
    }

    public double threshold() {
        return result.model().threshold();
    }

    public Trust trust() {
        return result.trust(clusters, confidence);
    }
}
