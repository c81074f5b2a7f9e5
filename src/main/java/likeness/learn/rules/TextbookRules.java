package likeness.learn.rules;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import likeness.ga.Evolution;
import likeness.ga.Generation;
import likeness.ga.Goal;
import likeness.ga.Plan;
import likeness.ga.Problem;
import likeness.ga.Refinement;
import likeness.work.Work;

/**
 * The rule learner of Kantardzic's section 13.6 with nothing added. Rules start as random strings, a rule's strength
 * follows the share of the samples that support it, and the last generation is the result. Errors do not count against a
 * rule and no rule makes way for another, so the strongest rule is the most general one of the commonest class.
 */
public final class TextbookRules implements RuleBreeding {
    private final Samples samples;
    private final int mostRules;
    private final Rule commonestClass;
    private final Evolution<Rule> evolution;

    public TextbookRules(Samples samples, Plan plan, RuleOptions options, Work work) {
        this.samples = samples;
        this.mostRules = options.mostRules();
        this.commonestClass = new DecisionList(samples, List.of()).rule(0);
        Support problem = new Support(samples, work.quietly());
        this.evolution =
                new Evolution<>(problem, options.breeding(problem, samples.alphabet(), plan), Refinement.none(), plan);
    }

    @Override
    public Goal goal() {
        return evolution.goal();
    }

    @Override
    public boolean isDone() {
        return evolution.isDone();
    }

    @Override
    public Generation step() {
        return evolution.step();
    }

    @Override
    public List<Rule> population() {
        return evolution.population();
    }

    @Override
    public List<Rule> withStrengths(DecisionList list) {
        return IntStream.range(0, list.size()).mapToObj(list::rule).toList();
    }

    /** The strongest rule that fits decides. One that fits anything is the default; without it, the commonest class is. */
    @Override
    public DecisionList best() {
        List<Rule> listed = new ArrayList<>();
        Set<IntArrayList> seen = new HashSet<>();
        for (Rule rule : population().stream()
                .sorted(Comparator.comparingDouble(Rule::strength).reversed())
                .toList()) {
            if (rule.conditions().length == 0) {
                return DecisionList.asGiven(samples, listed, rule);
            }
            if (listed.size() < mostRules && seen.add(IntArrayList.wrap(rule.symbols()))) {
                listed.add(rule);
            }
        }
        return DecisionList.asGiven(samples, listed, commonestClass);
    }

    /** The textbook does not prune. */
    @Override
    public DecisionList shortest() {
        return best();
    }

    /** A sample supports a rule if it fits the rule's string and has its class. */
    record Support(Samples samples, Work work) implements Problem<Rule> {
        @Override
        public Goal goal() {
            return Goal.MOST_STRENGTH;
        }

        @Override
        public Rule random(RandomGenerator random) {
            int[] symbols = new int[samples.attributes()];
            Arrays.setAll(
                    symbols,
                    attribute -> random.nextInt(Rule.ANY, samples.alphabet().size(attribute)));
            return new Rule(symbols, random.nextInt(samples.classes()), 0);
        }

        /** Also stores each rule's strength in the population, for its children to inherit. */
        @Override
        public double[] measure(List<Rule> population) {
            work.report("Evolving rules", 0);
            population.replaceAll(rule -> rule.updated(of(rule)));
            return population.stream().mapToDouble(Rule::strength).toArray();
        }

        @Override
        public double diversity(List<Rule> population) {
            return samples.alphabet().diversity(population);
        }

        double of(Rule rule) {
            long[] cover = samples.cover(rule);
            long supporting = 0;
            for (int word = 0; word < cover.length; word++) {
                supporting += samples.outcome(word) == rule.conclusion()
                        ? (long) Long.bitCount(cover[word]) * samples.weight(word)
                        : 0;
            }
            return (double) supporting / samples.size();
        }
    }
}
