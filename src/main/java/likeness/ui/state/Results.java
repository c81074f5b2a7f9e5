package likeness.ui.state;

import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import likeness.engine.Cut;
import likeness.engine.Engine;
import likeness.engine.ProfileSet;
import likeness.engine.Result;
import likeness.learn.Model;
import likeness.pairs.Pair;
import likeness.project.IdHistory;
import likeness.review.rulings.Answers;
import likeness.store.Dataset;
import org.jspecify.annotations.Nullable;

/** Keeps the scores and clusters in step with the current model, the shown data, the rulings and the threshold. */
public final class Results {
    private final DataSets data;
    private final Jobs jobs;
    private final Notices notices;
    private final Lane scoring;
    private final DoubleProperty threshold = new SimpleDoubleProperty(0.5);
    private final ObjectProperty<@Nullable Model> currentModel = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Result> result = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Cut> cut = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Long> selectedPair = new SimpleObjectProperty<>();

    private Function<Dataset, Answers> rulings = dataset -> Answers.NONE;

    private IdHistory ids = IdHistory.NONE;
    private @Nullable Job awaited;
    private @Nullable Result unbound;
    private double unmovedThreshold;
    private final Refresh cutting = new Refresh(this::startCut);

    Results(DataSets data, Jobs jobs, Notices notices) {
        this.data = data;
        this.jobs = jobs;
        this.notices = notices;
        this.scoring = jobs.lane();
        data.shown().addListener((property, before, now) -> {
            selectedPair.set(null);
            unbound = null;
            publish(null);
            refresh();
        });
        threshold.addListener((property, before, now) -> cutting.request());
    }

    /** The one threshold, from 0 to 1. Bind a slider or a chart to it both ways. */
    public DoubleProperty threshold() {
        return threshold;
    }

    /** The current model, with the threshold that it learned. */
    public ReadOnlyObjectProperty<@Nullable Model> model() {
        return currentModel;
    }

    /** The current model on the shown data. It does not change with the threshold. */
    public ReadOnlyObjectProperty<@Nullable Result> result() {
        return result;
    }

    /** The clusters of the result. They follow the threshold as fast as they can be made. */
    public ReadOnlyObjectProperty<@Nullable Cut> cut() {
        return cut;
    }

    /** The {@link Pair} of the shown data that the user has picked, on any page. */
    public ObjectProperty<@Nullable Long> selectedPair() {
        return selectedPair;
    }

    /** Binds the clusters from now on. The function is called off the UI thread, with whichever data is shown. */
    public void bindTo(Function<Dataset, Answers> newRulings) {
        rulings = newRulings;
        refresh();
    }

    /** Gives the clusters ids that continue these, from now on. */
    void continueIds(IdHistory history) {
        if (!history.equals(ids)) {
            ids = history;
            cutting.request();
        }
    }

    /** Makes a model current. A result that is already there spares the scoring, if it is of the shown data. */
    void show(@Nullable Model model, @Nullable Result ready) {
        unbound = ready != null && ready.data().equals(data.shown().get()) ? ready : null;
        awaited = null;
        currentModel.set(model);
        if (model == null) {
            publish(null);
        } else {
            unmovedThreshold = model.threshold();
            threshold.set(unmovedThreshold);
        }
        refresh();
    }

    /** Puts off matching while a job makes the next model. */
    void waitFor(Job learning) {
        scoring.abandon();
        awaited = learning;
        learning.whenEnded(() -> {
            if (learning.equals(awaited)) {
                awaited = null;
                refresh();
            }
        });
    }

    private void refresh() {
        ProfileSet shown = data.shown().get();
        Model model = currentModel.get();
        scoring.abandon();
        if (shown == null || model == null || awaited != null) {
            return;
        }
        Result scored = unbound;
        Function<Dataset, Answers> ruled = rulings;
        Queue<String> warnings = new ConcurrentLinkedQueue<>();
        Job job = scoring.run(
                "Matching " + shown.name(),
                work -> {
                    Answers answers = ruled.apply(shown.dataset());
                    return (scored != null
                                    ? scored
                                    : new Engine(work, warnings::add).evaluate(shown, model.withRules(answers.rules())))
                            .boundBy(answers, work);
                },
                done -> {
                    warnings.forEach(notices::warn);
                    unbound = done;
                    followThreshold(done.matched().model());
                    publish(done);
                });
        // After a failure or Cancel, another model's result must not pass for this one's.
        job.whenEnded(() -> {
            if (!job.isAbandoned() && unbound == null) {
                publish(null);
            }
        });
    }

    /** On data that lacks its fields a model gives way to its prior, which has a threshold of its own. */
    private void followThreshold(Model used) {
        if (threshold.get() == unmovedThreshold) {
            threshold.set(used.threshold());
        }
        unmovedThreshold = used.threshold();
    }

    private void publish(@Nullable Result done) {
        if (done == null) {
            cut.set(null);
        }
        result.set(done);
        cutting.request();
    }

    private Optional<Job> startCut() {
        double at = threshold.get();
        IdHistory history = ids;
        return Optional.ofNullable(result.get())
                .map(from -> jobs.run("Clustering", work -> Cut.of(from, at, history, work), done -> {
                    if (from.equals(result.get())) {
                        cut.set(done);
                    }
                }));
    }
}
