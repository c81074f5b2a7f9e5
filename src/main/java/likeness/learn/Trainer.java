package likeness.learn;

import java.util.EnumMap;
import java.util.Map;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/** Starts runs on one training set. Each kind of model prepares the data once, for all runs on all threads. */
public final class Trainer {
    private final LabelledData data;
    private final Map<ModelKind, Learner> learners = new EnumMap<>(ModelKind.class);
    private @Nullable Provenance provenance;

    public Trainer(LabelledData data) {
        if (data.truth().known() == 0) {
            throw new InputException("The truth labels no pair, so there is nothing to learn from.");
        }
        if (data.dataset().fields().isEmpty()) {
            throw new InputException("The profiles have no facts to learn from: no column is read as a fact.");
        }
        this.data = data;
    }

    public LabelledData data() {
        return data;
    }

    /** Prepares the data for a kind of model now, which the first run would otherwise do. */
    public void prepare(ModelKind kind, Work work) {
        learner(kind, work);
    }

    /** A run that has made no step yet. */
    public Training start(Settings settings, Work work) {
        return new Training(
                data,
                settings,
                provenance().withSettings(settings),
                learner(settings.kind(), work).start(settings, work),
                work);
    }

    /** A run with no search in it, whose result is the cosine model with every weight at 1: a baseline. */
    public Training equalWeights(Settings settings, Work work) {
        return new Training(
                data,
                settings,
                provenance().withSettings(settings),
                ((CosineLearner) learner(ModelKind.COSINE, work)).equalWeights(work),
                work);
    }

    public Model train(Settings settings, Work work) {
        return start(settings, work).runToEnd().finish();
    }

    private synchronized Provenance provenance() {
        if (provenance == null) {
            provenance = Provenance.of(data.dataset());
        }
        return provenance;
    }

    private synchronized Learner learner(ModelKind kind, Work work) {
        if (kind != ModelKind.EVIDENCE) {
            // Only the evidence model has a prior to stand in for the missing class.
            data.truth().requireBothClasses();
        }
        return learners.computeIfAbsent(kind, unused -> kind.learner(data, work));
    }
}
