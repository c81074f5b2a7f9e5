package likeness.lab.tune;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import likeness.lab.sweep.Fold;
import likeness.lab.sweep.Quality;
import likeness.lab.sweep.Task;
import likeness.learn.Setting;
import likeness.work.InputException;
import likeness.work.Work;

/** Races settings on the held-back entities of some tasks, which take turns at giving the next split. */
public final class Tuner {
    /** A few listed pairs may leave one class out of a fold by chance, and then another is drawn. */
    private static final int DRAWS = 10;

    private final TuningPlan plan;
    private final List<Task> tasks;
    private final Race race;
    private final SortedSet<String> refusals = new ConcurrentSkipListSet<>();

    public Tuner(TuningPlan plan, List<Task> tasks) {
        this.plan = plan;
        this.tasks = tasks;
        this.race = new Race(plan, this::measure);
    }

    /** Runs to the end, or until the work is cancelled. The watcher hears how the race stands after each split. */
    public RaceResult run(Work work, Consumer<RaceResult> watcher) {
        try {
            race.run(work, () -> watcher.accept(soFar(false, List.of())));
            if (race.standings().isEmpty()) {
                throw new InputException(refusals.first());
            }
            return soFar(true, tested(race.standings().get(0), work));
        } catch (CancellationException e) {
            return soFar(false, List.of());
        }
    }

    private RaceResult soFar(boolean isOver, List<RaceResult.Tested> tested) {
        List<String> notes = refusals.stream()
                .map(refusal -> "Some settings could not be trained: " + refusal)
                .toList();
        return new RaceResult(
                plan, tasks.stream().map(Task::summary).toList(), race.standings(), race.runs(), isOver, tested, notes);
    }

    private double[] measure(List<Candidate> candidates, int split, Work work) {
        Task task = tasks.get(split % tasks.size());
        long seed = plan.base().whole(Setting.SEED) + split / tasks.size();
        Fold fold = LongStream.range(0, DRAWS)
                .mapToObj(draw -> Fold.of(task.trainer().data(), plan.validation(), seed + draw * plan.budget(), work))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> new InputException("There is too little truth in " + task.name()
                        + " to tune on: one of " + plan.validation().folds()
                        + " folds would lack matching or different pairs. Use fewer folds, or more truth."));
        if (plan.criterion().needsEntities() && !task.summary().training().namesEntities()) {
            throw new InputException("The truth of " + task.name() + " lists pairs, so it has no "
                    + plan.criterion().phrase() + ". Compare by held-back F1.");
        }
        List<Double> figures = work.map(
                "Racing",
                candidates.size(),
                i -> figure(() -> Optional.of(plan.variant(candidates.get(i).values())
                        .heldBack(seed, fold.trainer(), fold.heldBack(), work.alone()))));
        return figures.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** The winner beside the settings to beat, on each test set. The race is over by now, so these decide nothing. */
    private List<RaceResult.Tested> tested(Candidate winner, Work work) {
        long seed = plan.base().whole(Setting.SEED);
        return tasks.stream()
                .map(task -> new RaceResult.Tested(
                        task.summary(),
                        figure(() -> plan.variant(winner.values()).tested(seed, task, work)),
                        figure(() -> plan.variant(plan.startingValues()).tested(seed, task, work))))
                .filter(tested -> !Double.isNaN(tested.winner() + tested.start()))
                .toList();
    }

    /** NaN where there is none, or the settings are refused. */
    private double figure(Supplier<Optional<Quality>> run) {
        try {
            return plan.criterion().of(run.get().orElse(null));
        } catch (InputException e) {
            refusals.add(String.valueOf(e.getMessage()));
            return Double.NaN;
        }
    }
}
