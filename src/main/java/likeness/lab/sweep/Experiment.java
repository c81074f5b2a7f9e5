package likeness.lab.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import likeness.work.InputException;
import likeness.work.Work;

/** One {@link SweepPlan} on one task or several, in turn. */
public final class Experiment {
    private Experiment() {}

    /**
     * The runs that finished, with a result for each task. A task that cannot be trained on is left with a note,
     * so that it does not cost the others' runs; if none can be, the first refusal is thrown.
     *
     * @param watcher called after each run, on the thread that made it, with a way to ask for the results so far
     */
    public static List<SweepResult> run(
            SweepPlan plan, List<Task> tasks, Work work, Consumer<Supplier<List<SweepResult>>> watcher) {
        List<SweepResult> results = new ArrayList<>(tasks.stream()
                .map(task -> new SweepResult(plan, List.of(), List.of(), task.summary()))
                .toList());
        List<InputException> refusals = new ArrayList<>();
        for (int i = 0; i < tasks.size() && !work.isCancelled(); i++) {
            int index = i;
            Sweep sweep = new Sweep(plan, tasks.get(i));
            Supplier<List<SweepResult>> soFar = () -> {
                List<SweepResult> now = new ArrayList<>(results);
                now.set(index, sweep.soFar());
                return now;
            };
            try {
                results.set(i, sweep.run(work, () -> watcher.accept(soFar)));
            } catch (InputException e) {
                refusals.add(e);
                results.set(
                        i,
                        new SweepResult(
                                plan,
                                List.of(),
                                List.of(String.valueOf(e.getMessage())),
                                tasks.get(i).summary()));
            }
        }
        if (refusals.size() == tasks.size()) {
            throw refusals.get(0);
        }
        return List.copyOf(results);
    }
}
