package likeness.lab.sweep;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What is found in an experiment's results by one measure.
 *
 * @param tasks a ranking for each task, of which there is at least one
 */
public record SweepReport(List<Ranking> tasks, Optional<TaskRanking> overTasks) {
    public static SweepReport of(List<SweepResult> results, Measure measure, OptionalDouble level) {
        List<Ranking> tasks = results.stream()
                .map(result -> Ranking.of(result, measure, level))
                .toList();
        return new SweepReport(tasks, TaskRanking.of(tasks));
    }

    public SweepPlan plan() {
        return tasks.get(0).result().plan();
    }

    public String measurePhrase() {
        return overTasks
                .map(TaskRanking::measurePhrase)
                .orElse(tasks.get(0).measure().phrase(tasks.get(0).result().goal()));
    }

    public boolean hasSeveralTasks() {
        return tasks.size() > 1;
    }

    /** Whether its tables name the task of each row. */
    boolean namesTasks() {
        return hasSeveralTasks()
                || tasks.get(0).result().summary().filter(TaskSummary::isFolder).isPresent();
    }

    /** How many runs have finished, not counting the baselines'. */
    public int finished() {
        return tasks.stream().mapToInt(task -> task.result().finished()).sum();
    }

    public int planned() {
        return tasks.size() * plan().runs();
    }

    /** Over all tasks, or of the only one. */
    public Verdict verdict() {
        return hasSeveralTasks() ? TaskVerdict.of(this) : Verdict.of(tasks.get(0));
    }

    /** Over all tasks, or of the only one. */
    public Standings standings() {
        return hasSeveralTasks() ? overTasks.map(Standings::of).orElse(Standings.NONE) : Standings.of(tasks.get(0));
    }
}
