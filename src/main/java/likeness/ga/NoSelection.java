package likeness.ga;

import java.util.random.RandomGenerator;

/** Names no parents, so that every generation is drawn afresh: random search, the baseline for the other methods. */
public record NoSelection() implements Selection {
    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        return new int[0];
    }
}
