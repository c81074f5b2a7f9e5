package likeness.ga;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Names the parents of the next generation, seeing only fitness. */
public interface Selection {
    /**
     * Indexes into the population, two for each mating. With none, the next generation is drawn at random.
     *
     * @param fitness never negative; higher is better
     * @param matings how many are wanted; a method may give fewer
     */
    int[] parents(double[] fitness, int matings, RandomGenerator random);

    /** The population's indexes, fittest first, and in their own order among equals. */
    static int[] ranking(double[] fitness) {
        int[] ranking = new int[fitness.length];
        Arrays.setAll(ranking, i -> i);
        IntArrays.mergeSort(ranking, (a, b) -> Double.compare(fitness[b], fitness[a]));
        return ranking;
    }
}
