package likeness.ga;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.random.RandomGenerator;

/**
 * Baker's stochastic universal sampling (1987): the wheel is spun once, with a pointer for each parent, so a
 * chromosome is chosen its expected number of times, rounded up or down.
 */
public record UniversalSampling(Scaling scaling) implements Selection {
    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        int[] parents = new Roulette(scaling.apply(fitness)).spinOnce(2 * matings, random);
        // The pointers give copies side by side, which unshuffled would mate with themselves.
        for (int i = parents.length - 1; i > 0; i--) {
            IntArrays.swap(parents, i, random.nextInt(i + 1));
        }
        return parents;
    }
}
