package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EvolutionTest {
    /** The squared distance from a point at 0.3 in each of four genes. */
    private static final Problem<Weights> BOWL = new WeightProblem() {

        @Override
        public Weights random(RandomGenerator random) {
            return Weights.uniform(4, 0, 1, random);
        }

        @Override
        public double[] measure(List<Weights> population) {
            return population.stream()
                    .mapToDouble(weights -> Arrays.stream(weights.genes())
                            .map(gene -> Math.pow(gene - 0.3, 2))
                            .sum())
                    .toArray();
        }
    };

    private static Evolution<Weights> evolution(Selection selection, int population, long budget, int elite) {
        return new Evolution<>(
                BOWL,
                new GeneticAlgorithm<>(
                        BOWL,
                        selection,
                        new WeightVariation(Crossover.arithmetic(0.5), 0.5, Mutation.MULTIPLY, 0.75, 0.8, 0, 1),
                        population,
                        elite),
                Refinement.none(),
                new Plan(population, 30, budget, 1));
    }

    private static List<Generation> history(Evolution<Weights> evolution) {
        List<Generation> history = new ArrayList<>();
        while (!evolution.isDone()) {
            history.add(evolution.step());
        }
        return history;
    }

    @Test
    void bestTogetherShrinksSixtyToFiftyFiveAndStaysThere() {
        List<Generation> history = history(evolution(new BestTogether(), 60, Long.MAX_VALUE, 0));
        assertThat(history.get(0).population()).isEqualTo(60);
        assertThat(history.subList(1, 30)).extracting(Generation::population).containsOnly(55);
        assertThat(history.get(29).evaluations()).isEqualTo(60 + 29 * 55);
    }

    @Test
    void withoutAnEliteTheBestCanWorsenButTheBestEverIsKept() {
        Evolution<Weights> evolution = evolution(new Tournament(2), 10, Long.MAX_VALUE, 0);
        List<Double> bests = history(evolution).stream().map(Generation::best).toList();
        assertThat(bests.get(29)).isGreaterThan(Collections.min(bests));
        assertThat(BOWL.measure(List.of(evolution.best()))).containsExactly(Collections.min(bests));
    }

    @Test
    void elitesJoinTheChildrenSoTheBestNeverWorsens() {
        List<Generation> history = history(evolution(new Wheel(Scaling.NONE), 10, Long.MAX_VALUE, 2));
        assertThat(history.get(1).population()).isEqualTo(12);
        assertThat(history).isSortedAccordingTo(Comparator.comparingDouble(generation -> -generation.best()));
    }

    @Test
    void stopsBeforeTheBudgetIsOverrun() {
        assertThat(history(evolution(new Wheel(Scaling.NONE), 10, 45, 0)))
                .extracting(Generation::evaluations)
                .containsExactly(10L, 20L, 30L, 40L);
    }

    @Test
    void everyMethodStartsFromTheSameSeedsPopulation() {
        assertThat(Stream.of(new BestTogether(), new Wheel(Scaling.NONE), new Tournament(2), new NoSelection())
                        .map(method -> evolution(method, 20, 1000, 0).step())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void withNoSelectionEveryGenerationIsARandomOne() {
        double mean = history(evolution(new NoSelection(), 200, Long.MAX_VALUE, 0))
                .get(29)
                .mean();
        assertThat(mean).isCloseTo(4 * (1.0 / 12 + 0.2 * 0.2), within(0.06));
    }

    @Test
    void gradientStepsFindTheBottomAndNeverClimb() {
        GradientStep step = new GradientStep(BOWL, 0, 1);
        Weights at = Weights.of(new double[] {1, 0, 0.5, 0.9});
        double loss = BOWL.measure(List.of(at))[0];
        for (int i = 0; i < 40; i++) {
            Refinement.Refined<Weights> refined = step.refine(at, loss);
            assertThat(refined.measure()).isLessThanOrEqualTo(loss);
            at = refined.chromosome();
            loss = refined.measure();
        }
        assertThat(at.genes()).containsExactly(new double[] {0.3, 0.3, 0.3, 0.3}, within(0.01));
    }

    @Test
    void refusesAPlanThatCannotRun() {
        assertThatThrownBy(() -> evolution(new Wheel(Scaling.NONE), 5, 100, 0))
                .hasMessageContaining("at least 6, not 5");
        assertThatThrownBy(() -> evolution(new Wheel(Scaling.NONE), 6, 100, 7)).hasMessageContaining("not 7");
        assertThatThrownBy(() -> evolution(new Wheel(Scaling.NONE), 20, 10, 0)).hasMessageContaining("budget of 10");
    }

    @Test
    void diversityIsTheSpreadOfAGeneAndFallsAsTheParentsAreAveraged() {
        assertThat(BOWL.diversity(List.of(Weights.of(new double[] {0, 0.5}), Weights.of(new double[] {1, 0.5}))))
                .isCloseTo(Math.sqrt(0.125), within(1e-15));
        List<Generation> history = history(evolution(new BestTogether(), 300, Long.MAX_VALUE, 0));
        assertThat(history.get(0).diversity()).isCloseTo(Math.sqrt(1.0 / 12), within(0.01));
        assertThat(history.get(29).diversity()).isLessThan(0.15);
    }
}
