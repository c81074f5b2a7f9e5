package likeness.lab.tune;

import java.util.List;
import java.util.Optional;
import likeness.lab.sweep.TaskSummary;
import likeness.lab.sweep.Variant;

/**
 * How a race stands, or how it ended.
 *
 * @param candidates the leader first, and then the others, the last to drop out first
 * @param isOver false while it runs, and if it was stopped
 */
public record RaceResult(
        TuningPlan plan,
        List<TaskSummary> tasks,
        List<Candidate> candidates,
        int runs,
        boolean isOver,
        List<Tested> tested,
        List<String> notes) {
    /** The plan's figure on a task's test set, after training on all of its training set. */
    public record Tested(TaskSummary task, double winner, double start) {}

    /** The leader, with all its settings. There is one once any run has finished. */
    public Variant winner() {
        return plan.variant(candidates.get(0).values());
    }

    /** The settings to beat, unless they could not be trained. */
    Optional<Candidate> start() {
        return candidates.stream()
                .filter(candidate -> candidate.values().equals(plan.startingValues()))
                .findFirst();
    }
}
