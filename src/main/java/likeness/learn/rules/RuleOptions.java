package likeness.learn.rules;

import likeness.ga.GeneticAlgorithm;
import likeness.ga.Plan;
import likeness.ga.Problem;
import likeness.ga.Selection;

/**
 * How rules are bred, and how many are kept.
 *
 * @param alpha the weight of the first parent in a child's strength
 */
public record RuleOptions(
        Selection selection, int elite, double alpha, double mutationChance, boolean refines, int mostRules) {
    GeneticAlgorithm<Rule> breeding(Problem<Rule> problem, Alphabet alphabet, Plan plan) {
        return new GeneticAlgorithm<>(
                problem, selection, new RuleVariation(alphabet, alpha, mutationChance), plan.population(), elite);
    }
}
