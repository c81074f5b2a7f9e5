package likeness.ga;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Crossover to one child, which then mutates by chance and is clamped to the weights' range.
 *
 * @param alpha the first parent's share in the child's step size
 */
public record WeightVariation(
        Crossover crossover, double alpha, Mutator mutation, double chance, double rate, double low, double high)
        implements Variation<Weights> {
    @Override
    public int childrenPerMating() {
        return 1;
    }

    @Override
    public List<Weights> mate(Weights first, Weights second, RandomGenerator random) {
        double[] genes = crossover.cross(first.genes(), second.genes(), random);
        Weights child = new Weights(genes, alpha * first.step() + (1 - alpha) * second.step());
        if (random.nextDouble() < chance) {
            child = mutation.apply(child, rate, random);
        }
        for (int i = 0; i < genes.length; i++) {
            genes[i] = Math.min(Math.max(genes[i], low), high);
        }
        return List.of(child);
    }
}
