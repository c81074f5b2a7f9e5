package likeness.lab.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.learn.Training;

/**
 * A run's progress, with one entry for each generation. The arrays are never changed.
 *
 * @param floor the part of a loss that no chromosome can remove
 * @param best the best loss or strength so far
 * @param evaluations all those made so far
 * @param ofGeneration the best of each generation by itself; empty in a project that was saved without it
 */
public record SweepCurve(Goal goal, double floor, double[] best, long[] evaluations, double[] ofGeneration) {
    public SweepCurve {
        ofGeneration = ofGeneration != null && ofGeneration.length == best.length ? ofGeneration : new double[0];
        if (best.length == 0 || best.length != evaluations.length) {
            throw new IllegalArgumentException(best.length + " losses for " + evaluations.length + " generations");
        }
    }

    SweepCurve(Goal goal, double floor, double[] best, long[] evaluations) {
        this(goal, floor, best, evaluations, new double[0]);
    }

    static SweepCurve of(Training run) {
        List<Generation> history = run.history();
        double[] best = new double[history.size()];
        for (int i = 0; i < best.length; i++) {
            double own = history.get(i).best();
            best[i] = i == 0 || run.goal().isBetter(own, best[i - 1]) ? own : best[i - 1];
        }
        return new SweepCurve(
                run.goal(),
                run.lossFloor(),
                best,
                history.stream().mapToLong(Generation::evaluations).toArray(),
                history.stream().mapToDouble(Generation::best).toArray());
    }

    int generations() {
        return best.length;
    }

    double last() {
        return best[best.length - 1];
    }

    /** The first generation, counted from 1, that is at least as good as the level. */
    OptionalInt generationAt(double level) {
        for (int i = 0; i < best.length; i++) {
            if (!goal.isBetter(level, best[i])) {
                return OptionalInt.of(i + 1);
            }
        }
        return OptionalInt.empty();
    }

    /** The best after this many evaluations; the first generation's if they do not cover it. */
    double bestAfter(long spent) {
        int found = Arrays.binarySearch(evaluations, spent);
        return best[Math.max(0, found < 0 ? -found - 2 : found)];
    }
}
