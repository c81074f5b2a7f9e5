package likeness.experiment.review;

import java.util.Optional;
import likeness.clustering.Constraints;
import likeness.clustering.Linkage;
import likeness.experiment.Matching;
import likeness.profile.Dataset;
import likeness.profile.LabelledPairs;
import likeness.training.Matcher;
import likeness.training.Provenance;
import likeness.training.Settings;
import likeness.training.evidence.SelfTraining;
import likeness.work.InputException;
import likeness.work.Work;

/** Matches one dataset with no labels, and again after each batch of answers. Safe to use from any thread. */
public final class Review {
    private final Dataset dataset;
    private final SelfTraining training;

    private Review(Dataset dataset, SelfTraining training) {
        this.dataset = dataset;
        this.training = training;
    }

    /** Learns from the data alone, which is the slow part. */
    public static Review of(Dataset dataset, Work work) {
        if (dataset.labels().isEmpty()) {
            throw new InputException("The profiles have no facts to compare: no column is read as a fact.");
        }
        return new Review(dataset, new SelfTraining(dataset, work));
    }

    /** The first result, before any question. */
    public Round unaided(Work work) {
        return round(LabelledPairs.NONE, Constraints.NONE, work);
    }

    /**
     * Retrains with the answers and clusters within the constraints.
     *
     * @param constraints the user's rulings, the answers among them
     */
    public Round round(LabelledPairs answers, Constraints constraints, Work work) {
        SelfTraining.Result result = training.learn(answers, work);
        Matcher matcher = new Matcher(
                result.model(),
                SelfTraining.THRESHOLD,
                Linkage.AVERAGE,
                result.scope(),
                dataset.aliases(),
                Optional.of(Provenance.of(Settings.defaults(), dataset)));
        Matching matching = constraints.isEmpty() && answers.known() == 0
                ? new Matching(dataset, matcher, result.scoring(), constraints, result.dendrogram())
                : Matching.of(dataset, matcher, result.scoring(), constraints, work);
        return new Round(matching);
    }
}
