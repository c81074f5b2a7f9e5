package likeness.lab.sweep;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link SweepPlan}, one run on each thread. Every variant runs with the first seed before any runs with the
 * second, so a sweep that is cancelled leaves runs that pair up.
 */
public final class Sweep {
    private final SweepPlan plan;
    private final Trainer trainer;
    private final Optional<LabelledData> test;
    private final List<Variant> variants;
    private final AtomicReferenceArray<@Nullable SweepRun> runs;
    private final Set<String> notes = new ConcurrentSkipListSet<>();

    public Sweep(SweepPlan plan, Trainer trainer, Optional<LabelledData> test) {
        test.ifPresent(data -> data.truth().requireBothClasses());
        this.plan = plan;
        this.trainer = trainer;
        this.test = test;
        this.variants = plan.variants();
        this.runs = new AtomicReferenceArray<>(variants.size() * plan.seeds());
    }

    /** Runs to the end, or until the work is cancelled, and gives the runs that finished. */
    public SweepResult run(Work work) {
        return run(work, () -> {});
    }

    /** As {@link #run(Work)}, calling the watcher after each run, on the thread that made it. */
    public SweepResult run(Work work, Runnable watcher) {
        try {
            variants.stream()
                    .filter(variant -> !variant.isBaseline())
                    .map(variant -> variant.settings().kind())
                    .distinct()
                    .forEach(kind -> trainer.prepare(kind, work));
            Optional<Folds> folds = plan.holdsBack() ? Folds.of(trainer.data(), work) : Optional.empty();
            if (plan.holdsBack() && folds.isEmpty()) {
                notes.add("No entities are held back: a third of this training set would lack matching or different"
                        + " pairs.");
            }
            work.forEach("Sweeping", runs.length(), task -> {
                make(task % variants.size(), task / variants.size(), folds, work.alone());
                watcher.run();
            });
        } catch (CancellationException e) {
            notes.add("The sweep was cancelled; the figures are those of the runs that had finished.");
        }
        return soFar();
    }

    /** The runs that have finished. Any thread may ask while the sweep runs. */
    public SweepResult soFar() {
        List<SweepRun> finished = IntStream.range(0, runs.length())
                .mapToObj(runs::get)
                .filter(Objects::nonNull)
                .toList();
        return new SweepResult(plan, finished, List.copyOf(notes));
    }

    private void make(int variant, int seedIndex, Optional<Folds> folds, Work work) {
        if (variants.get(variant).purpose() != Variant.Purpose.EQUAL_WEIGHTS) {
            runs.set(variant * plan.seeds() + seedIndex, runOnce(variant, plan.seed(seedIndex), folds, work));
        } else if (seedIndex < Folds.COUNT) {
            makeEqualWeights(variant, seedIndex, folds, work);
        }
    }

    /** Nothing in this baseline is random, so one run serves all the seeds that hold back the same third. */
    private void makeEqualWeights(int variant, int firstSeedIndex, Optional<Folds> folds, Work work) {
        try {
            SweepRun run = runOnce(variant, plan.seed(firstSeedIndex), folds, work);
            for (int i = firstSeedIndex; i < plan.seeds(); i += Folds.COUNT) {
                runs.set(
                        variant * plan.seeds() + i,
                        new SweepRun(variant, plan.seed(i), run.curve(), run.heldBack(), run.test()));
            }
        } catch (InputException e) {
            notes.add("Equal weights are left out: this data is past the cosine model's limits.");
        }
    }

    private SweepRun runOnce(int variant, long seed, Optional<Folds> folds, Work work) {
        Training whole = train(variants.get(variant), seed, trainer, work);
        Optional<Quality> heldBack = folds.map(all -> all.forSeed(seed))
                .map(fold -> Quality.of(
                        train(variants.get(variant), seed, fold.trainer(), work).finish(), fold.heldBack(), work));
        Optional<Quality> tested = test.map(data -> Quality.of(whole.finish(), data, work));
        return new SweepRun(variant, seed, SweepCurve.of(whole), heldBack.orElse(null), tested.orElse(null));
    }

    private static Training train(Variant variant, long seed, Trainer on, Work work) {
        Settings settings = variant.withSeed(seed);
        boolean isEqual = variant.purpose() == Variant.Purpose.EQUAL_WEIGHTS;
        return (isEqual ? on.equalWeights(settings, work) : on.start(settings, work)).runToEnd();
    }
}
