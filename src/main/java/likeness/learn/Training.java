package likeness.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import likeness.cluster.Linkage;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.truth.LabelledData;
import likeness.work.Work;

/** One run of an optimiser, stepped by its caller from one thread at a time. */
public final class Training {
    /** Lets a caller watch a run, hold it between generations, or end it early. */
    public interface Pace {
        /** Never waits, and never stops before the end. */
        Pace TO_THE_END = training -> true;

        /** Asked before each generation. It may wait; false ends the run. */
        boolean goesOn(Training training);

        default void afterGeneration(Training training) {}
    }

    private final LabelledData data;
    private final Settings settings;
    private final Provenance provenance;
    private final Search search;
    private final DoubleSupplier heldBackLoss;
    private final Work work;
    private final List<Generation> history = new ArrayList<>();

    Training(
            LabelledData data,
            Settings settings,
            Provenance provenance,
            Search search,
            DoubleSupplier heldBackLoss,
            Work work) {
        this.data = data;
        this.settings = settings;
        this.provenance = provenance;
        this.search = search;
        this.heldBackLoss = heldBackLoss;
        this.work = work;
    }

    public Settings settings() {
        return settings;
    }

    public Provenance provenance() {
        return provenance;
    }

    public boolean isDone() {
        return search.breeding().isDone();
    }

    public Generation step() {
        Generation generation = search.breeding().step().withHeldBackLoss(heldBackLoss.getAsDouble());
        history.add(generation);
        return generation;
    }

    public Training runToEnd() {
        return run(Pace.TO_THE_END);
    }

    /** Breeds generations until the run is done or the pace ends it. */
    public Training run(Pace pace) {
        boolean onBudget = !settings.isAuto(Setting.EVALUATIONS);
        long generations = settings.whole(Setting.GENERATIONS);
        while (!isDone() && pace.goesOn(this)) {
            Generation last = step();
            work.report(
                    "Generation " + last.number() + (onBudget ? "" : " of " + generations),
                    Math.min(
                            1,
                            Math.max(
                                    (double) last.number() / generations,
                                    onBudget ? (double) last.evaluations() / settings.whole(Setting.EVALUATIONS) : 0)));
            pace.afterGeneration(this);
        }
        return this;
    }

    /** How many generations have been bred. */
    public int generations() {
        return history.size();
    }

    public List<Generation> history() {
        return List.copyOf(history);
    }

    /** Whether the history's best and mean are losses or strengths. */
    public Goal goal() {
        return search.breeding().goal();
    }

    /** The part of the loss that no chromosome can remove. */
    public double lossFloor() {
        return search.lossFloor();
    }

    /** How much each field counts in the best chromosome so far, from 0 to 1. */
    public Map<String, Double> importance() {
        return search.importance();
    }

    /** The best model so far, with its threshold and link type chosen on the training data. A run may be ended early. */
    public Model finish() {
        if (history.isEmpty()) {
            step();
        }
        Search.Found found = search.finish(work);
        Linkage linkage = settings.choice(Setting.CLUSTERING, Linkage.class);
        Decision decision = Decision.choose(found, search.linkTypes(data, settings), linkage, data, work);
        // A run that was ended early records the length that makes this model again.
        Provenance made = isDone()
                ? provenance
                : provenance.withSettings(settings.with(Setting.GENERATIONS, Integer.toString(history.size())));
        return new Model(
                found.model(),
                decision.threshold(),
                linkage,
                decision.linkType(),
                data.dataset().aliases(),
                Optional.of(made));
    }
}
