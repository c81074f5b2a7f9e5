package likeness.learn.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import likeness.ga.Generation;
import likeness.ga.Plan;
import likeness.ga.Tournament;
import likeness.work.Work;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;

class TextbookRulesTest {
    private static final Work WORK = Work.onThreads(1);
    private static final int ANY = Rule.ANY;

    /** Two attributes of two values. Class 1 has 3 samples of 00; class 0 has 1 of 00, 2 of 01 and 4 of 11. */
    private static Samples samples() {
        SampleCounter counter = new SampleCounter();
        for (String row : "001 001 001 000 010 010 110 110 110 110".split(" ", -1)) {
            counter.add(new int[] {row.charAt(0) - '0', row.charAt(1) - '0'}, row.charAt(2) - '0');
        }
        return new Samples(new Alphabet(Collections.nCopies(2, Alphabet.categories(2))), 2, counter, 1, rule -> true);
    }

    private final TextbookRules.Support support = new TextbookRules.Support(samples(), WORK);

    @Test
    void strengthIsTheShareOfSamplesThatSupportARuleAndErrorsCostNothing() {
        List<Rule> rules = new ArrayList<>(List.of(
                new Rule(new int[] {0, 0}, 1, 0),
                new Rule(new int[] {0, ANY}, 1, 0),
                new Rule(new int[] {ANY, ANY}, 0, 0),
                new Rule(new int[] {1, 0}, 0, 0)));
        assertThat(support.measure(rules)).containsExactly(0.3, 0.3, 0.7, 0);
        assertThat(rules).extracting(Rule::conclusion).containsExactly(1, 1, 0, 0);
    }

    @Test
    void aCycleMovesAnInheritedStrengthTowardsTheSupport() {
        assertThat(support.measure(new ArrayList<>(List.of(new Rule(new int[] {0, 0}, 1, 0.8))))[0])
                .isCloseTo(0.4, within(1e-12));
    }

    @Test
    void everyStringAndClassIsAsLikelyAtTheStart() {
        long[] counts = new long[18];
        support.random(9000, new SplittableRandom(1))
                .forEach(rule ->
                        counts[(rule.symbols()[0] + 1) * 6 + (rule.symbols()[1] + 1) * 2 + rule.conclusion()]++);
        assertThat(ChiSquareTest.withDefaults().test(counts).getPValue()).isGreaterThan(0.01);
    }

    @Test
    void diversityIsTheShareOfPositionsAtWhichTwoRulesDiffer() {
        assertThat(support.diversity(List.of(
                        new Rule(new int[] {0, 0}, 0, 0),
                        new Rule(new int[] {0, ANY}, 0, 0),
                        new Rule(new int[] {1, ANY}, 0, 0))))
                .isCloseTo((1 + 2 + 1) / 6.0, within(1e-12));
    }

    @Test
    void thePopulationEndsOnTheMostGeneralRuleOfTheCommonestClass() {
        TextbookRules run = new TextbookRules(
                samples(),
                new Plan(30, 40, Long.MAX_VALUE, 1),
                new RuleOptions(new Tournament(2), 1, 0.5, 0.1, false, 10),
                WORK);
        Generation last = run.step();
        while (!run.isDone()) {
            last = run.step();
        }
        assertThat(last.best()).isCloseTo(0.7, within(1e-6));
        assertThat(run.best().size()).isZero();
        assertThat(run.best().errors()).isEqualTo(3);
    }

    @Test
    void aListedRuleKeepsItsOwnClassEvenIfItIsMostlyWrong() {
        DecisionList list = DecisionList.asGiven(
                samples(), List.of(new Rule(new int[] {ANY, 1}, 1, 0)), new Rule(new int[] {ANY, ANY}, 0, 0));
        assertThat(list.errors()).isEqualTo(9);
    }
}
