package likeness.learn.rules;

import java.util.List;
import java.util.random.RandomGenerator;
import likeness.ga.Variation;

/**
 * The textbook's crossover and mutation.
 *
 * @param alpha in a child's strength, the weight of the parent that gave it its head
 */
record RuleVariation(Alphabet alphabet, double alpha, double mutationChance) implements Variation<Rule> {
    @Override
    public int childrenPerMating() {
        return 2;
    }

    @Override
    public List<Rule> mate(Rule first, Rule second, RandomGenerator random) {
        int cut = alphabet.attributes() > 1 ? random.nextInt(1, alphabet.attributes()) : 1;
        return List.of(
                perhapsMutate(cross(first, second, cut), random), perhapsMutate(cross(second, first, cut), random));
    }

    /** The class ends the string, so it comes with the tail. */
    private Rule cross(Rule head, Rule tail, int cut) {
        int[] symbols = tail.symbols().clone();
        System.arraycopy(head.symbols(), 0, symbols, 0, cut);
        return new Rule(symbols, tail.conclusion(), alpha * head.strength() + (1 - alpha) * tail.strength());
    }

    /** One position takes one of its other symbols, {@code *} included, each as likely. The strength stays. */
    private Rule perhapsMutate(Rule rule, RandomGenerator random) {
        if (random.nextDouble() >= mutationChance) {
            return rule;
        }
        int attribute = random.nextInt(alphabet.attributes());
        int other = Rule.ANY + random.nextInt(alphabet.size(attribute));
        return rule.with(attribute, other < rule.symbols()[attribute] ? other : other + 1);
    }
}
