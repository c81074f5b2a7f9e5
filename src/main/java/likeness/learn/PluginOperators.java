package likeness.learn;

import java.util.Arrays;
import likeness.ga.Crossover;
import likeness.ga.Mutator;
import likeness.ga.Selection;
import likeness.spi.CrossoverOperator;
import likeness.spi.MutationOperator;
import likeness.spi.SelectionOperator;
import likeness.work.InputException;
import likeness.work.Plugins;

/** Fits a researcher's operators to the genetic algorithm. They get copies, and what they give back is checked. */
final class PluginOperators {
    private PluginOperators() {}

    static Selection selection(String name, Plugins plugins) {
        SelectionOperator operator = plugins.create(SelectionOperator.class, name);
        return (fitness, matings, random) -> {
            int[] parents = Plugins.call(
                    name,
                    () -> operator.parents(fitness.clone(), matings, random).clone());
            if (parents.length != 2 * matings
                    || Arrays.stream(parents).anyMatch(parent -> parent < 0 || parent >= fitness.length)) {
                throw new InputException("The operator " + name + " must give " + 2 * matings
                        + " parents, each an index from 0 to " + (fitness.length - 1) + ".");
            }
            return parents;
        };
    }

    static Crossover crossover(String name, double alpha, Plugins plugins) {
        CrossoverOperator operator = plugins.create(CrossoverOperator.class, name);
        return (first, second, random) -> checked(
                name,
                first.length,
                Plugins.call(
                        name,
                        () -> operator.cross(first.clone(), second.clone(), alpha, random)
                                .clone()));
    }

    static Mutator mutation(String name, Plugins plugins) {
        MutationOperator operator = plugins.create(MutationOperator.class, name);
        return (child, rate, random) -> {
            double[] genes = child.genes();
            double[] mutated = Plugins.call(name, () -> {
                double[] copy = genes.clone();
                operator.mutate(copy, rate, random);
                return copy;
            });
            System.arraycopy(checked(name, genes.length, mutated), 0, genes, 0, genes.length);
            return child;
        };
    }

    private static double[] checked(String name, int size, double[] genes) {
        if (genes.length != size || Arrays.stream(genes).anyMatch(Double::isNaN)) {
            throw new InputException("The operator " + name + " must give " + size + " weights, none of them NaN.");
        }
        return genes;
    }
}
