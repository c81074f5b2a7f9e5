package likeness.lab.run;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.learn.Training;

/**
 * How a run has gone so far.
 *
 * @param lossFloor the part of the loss that no chromosome can remove
 */
public record Course(List<Generation> history, Goal goal, double lossFloor) {
    /** For a model that was not bred here. */
    public static final Course NONE = new Course(List.of(), Goal.LEAST_LOSS, 0);

    public static Course of(Training training) {
        return new Course(training.history(), training.goal(), training.lossFloor());
    }

    /** The best loss or strength of any generation. */
    public OptionalDouble best() {
        DoubleStream bests = history.stream().mapToDouble(Generation::best);
        return goal == Goal.LEAST_LOSS ? bests.min() : bests.max();
    }

    boolean agreesWith(Course other) {
        return goal == other.goal
                && lossFloor == other.lossFloor
                && history.size() == other.history.size()
                && IntStream.range(0, history.size())
                        .allMatch(i -> history.get(i).agreesWith(other.history.get(i)));
    }
}
