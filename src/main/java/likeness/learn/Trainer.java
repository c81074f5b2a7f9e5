package likeness.learn;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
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
        return start(settings, work, on -> on.learner(settings.kind(), work).start(settings, work));
    }

    /** A run with no search in it, whose result is the cosine model with every weight at 1: a baseline. */
    public Training equalWeights(Settings settings, Work work) {
        return start(
                settings,
                work,
                on -> ((CosineLearner) on.learner(ModelKind.COSINE, work)).equalWeights(settings, work));
    }

    public Model train(Settings settings, Work work) {
        return start(settings, work).runToEnd().finish();
    }

    private Training start(Settings settings, Work work, Function<Trainer, Search> searchOn) {
        Provenance made = provenance().withSettings(settings);
        double share = settings.decimal(Setting.HELD_BACK_SHARE);
        if (share == 0) {
            return new Training(data, settings, made, searchOn.apply(this), () -> Double.NaN, work);
        }
        LabelledData.Split split = data.splitByEntity(share, settings.whole(Setting.SEED), work);
        if (Stream.of(split.kept().truth(), split.heldBack().truth())
                .anyMatch(truth -> truth.matches() == 0 || truth.matches() == truth.known())) {
            throw new InputException(
                    "Holding back " + settings.text(Setting.HELD_BACK_SHARE)
                            + " of the entities leaves one part without matching or different pairs. Choose another held-back-share, or 0.");
        }
        Search search = searchOn.apply(new Trainer(split.kept()));
        return new Training(split.kept(), settings, made, search, search.lossOn(split.heldBack(), work), work);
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
