package likeness.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import likeness.cluster.ClusterIds;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.cluster.Conflict;
import likeness.history.Changes;
import likeness.history.Ledger;
import likeness.match.MatchResult;
import likeness.match.Trust;
import likeness.project.MatchJob;
import likeness.report.Account;
import likeness.review.rulings.Answers;
import likeness.review.rulings.Lapse;
import likeness.work.Work;

/**
 * What a job came to: all that an export or a summary is made from.
 *
 * @param result bound by the job's rulings; its model has the job's threshold
 * @param changes since the edition before; empty if the job knows of none
 * @param answers the job's rulings on this data
 */
public record Outcome(
        ProfileSet data,
        MatchJob job,
        MatchResult result,
        Answers answers,
        Clusters clusters,
        Confidence confidence,
        ClusterIds ids,
        Optional<Changes> changes) {

    private static final int MOST_CONFLICTS_TOLD = 10;

    static Outcome of(ProfileSet data, MatchResult matched, MatchJob job, Work work) {
        Answers answers = data.review(job.rulings()).answers();
        MatchResult result = matched.decidedAs(
                        job.clustering().applyTo(matched.model()).withRules(answers.rules()), work)
                .boundBy(answers.constraints(), work);
        Clusters clusters = result.clusters();
        Confidence confidence = result.confidence(clusters, result.model().threshold());
        ClusterIds ids = data.numbering().idsOf(clusters, job.ids(), work);
        return new Outcome(
                data,
                job,
                result,
                answers,
                clusters,
                confidence,
                ids,
                data.numbering().changes(clusters, ids, job.ids(), work));
    }

    public double threshold() {
        return result.model().threshold();
    }

    /** What the rules did that their author may not expect, and the first conflicts among them and the answers. */
    public List<String> ruleWarnings() {
        return Stream.concat(
                        result.rules().warnings().stream(),
                        Conflict.describe(result.conflicts(), result.dataset(), MOST_CONFLICTS_TOLD).stream())
                .toList();
    }

    public Trust trust() {
        return result.trust(clusters, confidence);
    }

    /** The job's answers that this data has no place for. */
    public List<Lapse> lapsed() {
        return data.lapsed(job.rulings());
    }

    /** All that a report tells. */
    Account account() {
        return new Account(
                new Account.Inputs(
                        data.files(),
                        data.truthFile(),
                        data.source().digests(),
                        Stream.concat(data.warnings().stream(), result.rules().warnings().stream())
                                .toList()),
                job,
                result,
                clusters,
                confidence,
                ids,
                changes,
                answers,
                lapsed(),
                data.tally(job.spotCheck(), answers),
                data.truth());
    }

    /** The cluster ids, for a later job to continue. The first call takes a pass over the rows. */
    public Ledger ledger(Work work) {
        return data.numbering().ledger(clusters, ids, job.ids(), work);
    }
}
