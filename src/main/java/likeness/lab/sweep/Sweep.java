package likeness.lab.sweep;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.learn.Trainer;
import likeness.learn.Training;
import likeness.text.Wording;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link SweepPlan} on one task, one run on each thread. Every variant runs with the first few seeds before any
 * runs with the next, so a sweep that is cancelled leaves runs that pair up, and few splits are in memory at a time.
 */
public final class Sweep {
    /** Threads start on different seeds, up to so many, so that none waits while another prepares a split. */
    private static final int MOST_SEEDS_AT_ONCE = 4;

    private final SweepPlan plan;
    private final Task task;
    private final List<Variant> variants;
    private final AtomicReferenceArray<@Nullable SweepRun> runs;
    private final Map<Long, SharedFold> folds = new ConcurrentHashMap<>();
    private final Set<String> notes = new ConcurrentSkipListSet<>();
    private @Nullable OnWhole equalWeights;

    /** What training on the whole set gave. */
    private record OnWhole(SweepCurve curve, Optional<Quality> test) {}

    public Sweep(SweepPlan plan, Task task) {
        this.plan = plan;
        this.task = task;
        this.variants = plan.variants();
        this.runs = new AtomicReferenceArray<>(variants.size() * plan.seeds());
    }

    public Sweep(SweepPlan plan, Trainer trainer, Optional<LabelledData> test) {
        this(plan, Task.unnamed(trainer, test));
    }

    /** Runs to the end, or until the work is cancelled, and gives the runs that finished. */
    public SweepResult run(Work work) {
        return run(work, () -> {});
    }

    /** As {@link #run(Work)}, calling the watcher after each run, on the thread that made it. */
    public SweepResult run(Work work, Runnable watcher) {
        int atOnce = Math.min(MOST_SEEDS_AT_ONCE, work.threads());
        try {
            variants.stream()
                    .filter(variant -> !variant.isBaseline())
                    .map(variant -> variant.settings().kind())
                    .distinct()
                    .forEach(kind -> task.trainer().prepare(kind, work));
            work.forEach(task.summary().isFolder() ? task.name() : "Sweeping", runs.length(), turn -> {
                int firstSeed = turn / (atOnce * variants.size()) * atOnce;
                int seeds = Math.min(atOnce, plan.seeds() - firstSeed);
                int inBatch = turn - firstSeed * variants.size();
                make(inBatch / seeds, firstSeed + inBatch % seeds, work.alone());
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
        return new SweepResult(
                plan,
                finished,
                Stream.concat(gaps(finished).stream(), notes.stream()).toList(),
                task.summary());
    }

    /** What the data was too small for. */
    private Optional<String> gaps(List<SweepRun> finished) {
        long unsplit = finished.stream().filter(run -> run.heldBack() == null).count();
        if (plan.holdsBack() && unsplit > 0) {
            return Optional.of(
                    (unsplit == finished.size() ? "No entities are held back" : "Some seeds hold nothing back")
                            + ": one of " + plan.validation().folds()
                            + " folds of this training set would lack matching or different pairs.");
        }
        List<Integer> labels = plan.validation().labels();
        int reached =
                finished.stream().mapToInt(run -> run.byLabels().size()).min().orElse(labels.size());
        return reached == labels.size()
                ? Optional.empty()
                : Optional.of("The learning curve ends before " + Wording.count(labels.get(reached), "label")
                        + ": a split has too few pairs to label.");
    }

    private void make(int variant, int seedIndex, Work work) {
        long seed = plan.seed(seedIndex);
        SharedFold fold = folds.computeIfAbsent(seed, SharedFold::new);
        try {
            runs.set(variant * plan.seeds() + seedIndex, runOnce(variant, seed, fold.get(work), work));
        } catch (InputException e) {
            if (variants.get(variant).purpose() != Variant.Purpose.EQUAL_WEIGHTS) {
                throw e;
            }
            notes.add("Equal weights are left out: this data is past the cosine model's limits.");
        } finally {
            fold.release();
        }
    }

    private SweepRun runOnce(int index, long seed, Optional<Fold> fold, Work work) {
        Variant variant = variants.get(index);
        OnWhole whole = variant.purpose() == Variant.Purpose.EQUAL_WEIGHTS
                ? equalWeights(variant, work)
                : onWhole(variant, seed, work);
        Optional<Quality> heldBack = fold.map(split -> variant.heldBack(seed, split.trainer(), split.heldBack(), work));
        List<Quality> byLabels = fold.stream()
                .flatMap(split ->
                        split.withFewLabels().stream().map(few -> variant.heldBack(seed, few, split.heldBack(), work)))
                .toList();
        return new SweepRun(
                index, seed, whole.curve(), heldBack.orElse(null), whole.test().orElse(null), byLabels);
    }

    /** Nothing in this baseline is random, so one run on the whole set serves all seeds. */
    private synchronized OnWhole equalWeights(Variant variant, Work work) {
        if (equalWeights == null) {
            equalWeights = onWhole(variant, plan.seed(0), work);
        }
        return equalWeights;
    }

    private OnWhole onWhole(Variant variant, long seed, Work work) {
        Training training = variant.train(seed, task.trainer(), work);
        return new OnWhole(
                SweepCurve.of(training), task.test().map(data -> Quality.onTest(training.finish(), data, work)));
    }

    /** A seed's fold, made for the first variant that needs it and dropped after the last. */
    private final class SharedFold {
        private final long seed;
        private final AtomicInteger usersLeft = new AtomicInteger(variants.size());
        private Optional<Fold> fold = Optional.empty();
        private boolean isDue = plan.holdsBack();

        SharedFold(long seed) {
            this.seed = seed;
        }

        synchronized Optional<Fold> get(Work work) {
            if (isDue) {
                fold = Fold.of(task.trainer().data(), plan.validation(), seed, work);
                isDue = false;
            }
            return fold;
        }

        void release() {
            if (usersLeft.decrementAndGet() == 0) {
                folds.remove(seed);
            }
        }
    }
}
