package likeness.ga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import likeness.work.InputException;

/**
 * Generational replacement: selected parents mate, and their children are the next generation.
 *
 * @param population the most children that a generation has
 * @param elite how many of the fittest join the children unchanged
 */
public record GeneticAlgorithm<C>(
        Problem<C> problem, Selection selection, Variation<C> variation, int population, int elite)
        implements Optimiser<C> {
    public GeneticAlgorithm {
        if (elite < 0 || elite > population) {
            throw new InputException(
                    "The elite must be from 0 to the population of " + population + ", not " + elite + ".");
        }
    }

    @Override
    public List<C> offspring(Population<C> generation, RandomGenerator random) {
        List<C> members = generation.members();
        int[] parents = selection.parents(generation.fitness(), population / variation.childrenPerMating(), random);
        List<C> children = parents.length == 0 ? problem.random(population, random) : new ArrayList<>();
        for (int i = 0; i < parents.length; i += 2) {
            children.addAll(variation.mate(members.get(parents[i]), members.get(parents[i + 1]), random));
        }
        if (elite > 0) {
            Arrays.stream(generation.ranking()).limit(elite).forEach(i -> children.add(members.get(i)));
        }
        return children;
    }
}
