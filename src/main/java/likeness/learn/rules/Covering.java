package likeness.learn.rules;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import likeness.ga.Goal;
import likeness.ga.Problem;
import likeness.work.Work;

/**
 * Sequential covering. A rule's strength is the share of the training data's classes that it explains and the list so
 * far does not, so the population moves on as soon as the list takes a rule.
 */
final class Covering implements Problem<Rule> {

    private static final int MOST_SEEDED_CONDITIONS = 4;
    private static final int WORDS_PER_TASK = 16_384;

    private final Samples samples;
    private final double allBits;
    private final RandomGenerator seeding;
    private final Work work;
    private DecisionList list;
    private long[] wrong = new long[0];
    private int[] wrongBefore = new int[0];
    private List<DecisionList.Offer> offers = List.of();

    Covering(Samples samples, RandomGenerator seeding, Work work) {
        this.samples = samples;
        this.seeding = seeding;
        this.work = work;
        this.list = new DecisionList(samples, List.of());
        this.allBits = Math.max(list.bits(), 1);
        moveTo(list);
    }

    DecisionList list() {
        return list;
    }

    void moveTo(DecisionList next) {
        list = next;
        wrong = new long[samples.words()];
        wrongBefore = new int[wrong.length + 1];
        for (int word = 0; word < wrong.length; word++) {
            wrong[word] = list.wrongIn(word);
            wrongBefore[word + 1] = wrongBefore[word] + Long.bitCount(wrong[word]);
        }
    }

    /** What each rule last measured offers to the list. */
    List<DecisionList.Offer> offers() {
        return offers;
    }

    /** The share of the bits that a description of this length saves over having no rule. */
    double shareSaved(double bits) {
        return Math.max(0, 1 - bits / allBits);
    }

    /** What a rule saves, discounted by its own length so that the shorter of two equal rules is the stronger. */
    double strength(DecisionList.Offer offer) {
        return Math.min(1, offer.saved() / allBits) * offer.saved() / (offer.saved() + offer.length());
    }

    @Override
    public Goal goal() {
        return Goal.MOST_STRENGTH;
    }

    /** A few conditions taken from one sample, mostly one that the list gets wrong. Purely random ones would fit nothing. */
    @Override
    public Rule random(RandomGenerator random) {
        int[] codes = anySample(random);
        Rule rule = Rule.ofAnything(codes.length);
        for (int conditions = random.nextInt(MOST_SEEDED_CONDITIONS); conditions >= 0; conditions--) {
            int attribute = random.nextInt(codes.length);
            rule = rule.with(attribute, samples.alphabet().symbolFor(attribute, codes[attribute], random));
        }
        return rule;
    }

    /** Also stores each rule's class and strength in the population, and replaces duplicates with new rules. */
    @Override
    public double[] measure(List<Rule> population) {
        Set<IntArrayList> seen = new HashSet<>();
        population.replaceAll(rule -> seen.add(IntArrayList.wrap(rule.symbols())) ? rule : random(seeding));
        int rulesPerTask = Math.max(1, WORDS_PER_TASK / Math.max(1, samples.words()));
        offers = work
                .mapRanges(
                        "Evolving rules",
                        population.size(),
                        rulesPerTask,
                        (from, to) -> population.subList(from, to).stream()
                                .map(list::offer)
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        double[] strengths = new double[population.size()];
        for (int i = 0; i < strengths.length; i++) {
            population.set(i, offers.get(i).rule().updated(strength(offers.get(i))));
            strengths[i] = population.get(i).strength();
        }
        return strengths;
    }

    @Override
    public double diversity(List<Rule> population) {
        return samples.alphabet().diversity(population);
    }

    private int[] anySample(RandomGenerator random) {
        int errors = wrongBefore[wrong.length];
        if (errors == 0 || random.nextInt(4) == 0) {
            return samples.anyCodes(random);
        }
        int wanted = random.nextInt(errors);
        int word = 0;
        while (wrongBefore[word + 1] <= wanted) {
            word++;
        }
        long rest = wrong[word];
        for (int passed = wrongBefore[word]; passed < wanted; passed++) {
            rest &= rest - 1;
        }
        return samples.codes(word, Long.numberOfTrailingZeros(rest));
    }
}
