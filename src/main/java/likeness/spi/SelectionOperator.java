package likeness.spi;

import java.util.random.RandomGenerator;

/** Chooses the parents of the next generation, for any kind of model. */
public interface SelectionOperator extends Operator {
    /**
     * Indexes into the population, two for each mating.
     *
     * @param fitness of each chromosome: 1 / loss, or a rule's strength. It is never negative, and higher is better.
     * @param matings how many to give
     */
    int[] parents(double[] fitness, int matings, RandomGenerator random);
}
