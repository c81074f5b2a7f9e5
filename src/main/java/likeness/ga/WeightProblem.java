package likeness.ga;

import java.util.List;

/** A loss over chromosomes of real numbers. */
public interface WeightProblem extends Problem<Weights> {
    @Override
    default Goal goal() {
        return Goal.LEAST_LOSS;
    }

    @Override
    default double diversity(List<Weights> population) {
        return Weights.spread(population);
    }
}
