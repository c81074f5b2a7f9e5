package likeness.review;

import java.util.Optional;
import likeness.cluster.Constraints;
import likeness.cluster.Linkage;
import likeness.learn.Model;
import likeness.learn.Provenance;
import likeness.learn.Settings;
import likeness.learn.evidence.SelfTraining;
import likeness.match.MatchResult;
import likeness.store.Dataset;
import likeness.truth.LabelledPairs;
import likeness.work.InputException;
import likeness.work.Work;

/** Matches one dataset with no labels, and again after each batch of answers. Safe to use from any thread. */
public final class ActiveLearner {
    private final Dataset dataset;
    private final SelfTraining training;

    private ActiveLearner(Dataset dataset, SelfTraining training) {
        this.dataset = dataset;
        this.training = training;
    }

    /** Learns from the data alone, which is the slow part. */
    public static ActiveLearner of(Dataset dataset, Work work) {
        if (dataset.fields().isEmpty()) {
            throw new InputException("The profiles have no facts to compare: no column is read as a fact.");
        }
        return new ActiveLearner(dataset, new SelfTraining(dataset, work));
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
        Model model = new Model(
                result.model(),
                SelfTraining.THRESHOLD,
                Linkage.AVERAGE,
                result.linkType(),
                dataset.aliases(),
                Optional.of(Provenance.of(Settings.defaults(), dataset)));
        MatchResult matching = constraints.isEmpty() && answers.known() == 0
                ? new MatchResult(dataset, model, result.scoring(), constraints, result.dendrogram())
                : MatchResult.of(dataset, model, result.scoring(), constraints, work);
        return new Round(matching);
    }
}
