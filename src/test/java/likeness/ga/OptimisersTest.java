package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.work.InputException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.Well19937c;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each optimiser on functions whose least value is 0, at a known point of [-5, 5]ⁿ. */
class OptimisersTest {
    private record Landscape(int genes, ToDoubleFunction<double[]> loss) implements WeightProblem {
        @Override
        public Weights random(RandomGenerator random) {
            return Weights.uniform(genes, -5, 5, random);
        }

        @Override
        public double[] measure(List<Weights> population) {
            assertThat(population)
                    .allMatch(member -> Arrays.stream(member.genes()).allMatch(gene -> Math.abs(gene) <= 5));
            return population.stream().map(Weights::genes).mapToDouble(loss).toArray();
        }
    }

    private static final Landscape SPHERE =
            new Landscape(5, x -> Arrays.stream(x).map(gene -> square(gene - 1)).sum());
    private static final Landscape CORNER =
            new Landscape(5, x -> Arrays.stream(x).map(gene -> 5 - gene).sum());
    private static final Landscape ROSENBROCK = new Landscape(
            3,
            x -> IntStream.range(1, x.length)
                    .mapToDouble(i -> 100 * square(x[i] - square(x[i - 1])) + square(1 - x[i - 1]))
                    .sum());
    private static final Landscape RASTRIGIN = new Landscape(
            3,
            x -> Arrays.stream(x)
                    .map(gene -> square(gene - 1) + 10 - 10 * Math.cos(2 * Math.PI * (gene - 1)))
                    .sum());

    /** Condition number 10⁶, on axes that are not the genes'. */
    private static final Landscape SKEWED_ELLIPSOID = new Landscape(10, x -> {
        double reflection = 2 * Arrays.stream(x).average().orElseThrow();
        return IntStream.range(0, x.length)
                .mapToDouble(i -> Math.pow(1e6, i / 9.0) * square(x[i] - reflection))
                .sum();
    });

    private static double square(double x) {
        return x * x;
    }

    private static Evolution<Weights> evolution(
            Landscape problem, Optimiser<Weights> optimiser, int population, long budget, long seed) {
        return new Evolution<>(
                problem, optimiser, Refinement.none(), new Plan(population, Integer.MAX_VALUE, budget, seed));
    }

    private static double[] best(Landscape problem, Optimiser<Weights> optimiser, int population, long budget) {
        Evolution<Weights> evolution = evolution(problem, optimiser, population, budget, 1);
        while (!evolution.isDone()) {
            evolution.step();
        }
        return evolution.best().genes();
    }

    private static void assertAllNear(double[] genes, double optimum, double tolerance) {
        assertThat(Arrays.stream(genes)).allSatisfy(gene -> assertThat(gene).isCloseTo(optimum, within(tolerance)));
    }

    private static DifferentialEvolution de(double weight, double crossover) {
        return new DifferentialEvolution(weight, crossover, -5, 5);
    }

    @Test
    void differentialEvolutionFindsEachOptimum() {
        assertAllNear(best(SPHERE, de(0.5, 0.9), 25, 6000), 1, 1e-5);
        assertAllNear(best(CORNER, de(0.8, 0.9), 25, 8000), 5, 1e-4);
        assertAllNear(best(ROSENBROCK, de(0.8, 0.9), 30, 10_000), 1, 1e-4);
        assertAllNear(best(RASTRIGIN, de(0.5, 0.1), 30, 6000), 1, 1e-5);
    }

    @Test
    void aTrialTakesOneGeneAtLeastFromAMutantOfThreeOtherMembers() {
        List<Weights> members = DoubleStream.of(1, 10, 100, 1000)
                .mapToObj(gene -> Weights.of(new double[] {gene, gene}))
                .toList();
        Population<Weights> population = new Population<>(members, new double[4], Goal.LEAST_LOSS);
        RandomGenerator random = new SplittableRandom(1);
        Set<Double> mutants = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            double[] trial = new DifferentialEvolution(0.5, 0, -1e4, 1e4)
                    .offspring(population, random)
                    .get(0)
                    .genes();
            assertThat(trial).containsOnlyOnce(1);
            mutants.add(trial[0] + trial[1] - 1);
        }
        assertThat(mutants).containsOnly(-440.0, 460.0, -395.0, 595.0, 955.0, 1045.0);
    }

    @Test
    void cmaEsFindsEachOptimum() {
        assertAllNear(best(SPHERE, new CmaEs(5, 8, -5, 5), 8, 1200), 1, 1e-5);
        assertAllNear(best(CORNER, new CmaEs(5, 8, -5, 5), 8, 1500), 5, 1e-5);
        assertAllNear(best(ROSENBROCK, new CmaEs(3, 7, -5, 5), 7, 3000), 1, 1e-5);
        assertAllNear(best(RASTRIGIN, new CmaEs(3, 200, -5, 5), 200, 16_000), 1, 1e-5);
    }

    /** Only a right update of the covariance gets there this fast. */
    @Test
    void cmaEsNeedsAsManyEvaluationsAsAnIndependentImplementation() {
        long ours = 0;
        long theirs = 0;
        for (int seed = 1; seed <= 3; seed++) {
            Evolution<Weights> evolution = evolution(SKEWED_ELLIPSOID, new CmaEs(10, 10, -5, 5), 10, 20_000, seed);
            Generation last = evolution.step();
            while (last.best() > 1e-9 && !evolution.isDone()) {
                last = evolution.step();
            }
            ours += last.evaluations();
            CMAESOptimizer reference = new CMAESOptimizer(2000, 1e-9, false, 0, 0, new Well19937c(seed), false, null);
            reference.optimize(
                    new MaxEval(20_000),
                    new ObjectiveFunction(SKEWED_ELLIPSOID.loss()::applyAsDouble),
                    GoalType.MINIMIZE,
                    SimpleBounds.unbounded(10),
                    new InitialGuess(
                            SKEWED_ELLIPSOID.random(new SplittableRandom(seed)).genes()),
                    new CMAESOptimizer.Sigma(
                            DoubleStream.generate(() -> 3).limit(10).toArray()),
                    new CMAESOptimizer.PopulationSize(10));
            theirs += reference.getEvaluations();
        }
        assertThat((double) ours / theirs).isBetween(0.85, 1.15);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 200})
    void cmaEsOutlastsConvergenceAndAFlatLandscape(int population) {
        assertAllNear(best(SPHERE, new CmaEs(5, population, -5, 5), population, 40_000), 1, 1e-9);
        assertAllNear(best(new Landscape(1, x -> 1), new CmaEs(1, population, -5, 5), population, 40_000), 0, 5);
        assertAllNear(best(new Landscape(4, x -> 1), new CmaEs(4, population, -5, 5), population, 40_000), 0, 5);
    }

    @Test
    void cmaEsTakesInWhatRefinementFinds() {
        Weights optimum = Weights.of(new double[] {1, 1, 1, 1, 1});
        Evolution<Weights> helped = new Evolution<>(
                SPHERE,
                new CmaEs(5, 8, -5, 5),
                (leader, loss) -> new Refinement.Refined<>(optimum, 0, 1),
                new Plan(8, 30, Long.MAX_VALUE, 1));
        Evolution<Weights> alone = evolution(SPHERE, new CmaEs(5, 8, -5, 5), 8, 1000, 1);
        for (int generation = 1; generation < 30; generation++) {
            helped.step();
            alone.step();
        }
        assertThat(helped.step().mean()).isLessThan(alone.step().mean() / 2);
    }

    @Test
    void cmaEsHasThePublishedPopulationAndALimit() {
        assertThat(IntStream.of(2, 10, 100).map(CmaEs::usualPopulation)).containsExactly(6, 10, 17);
        assertThatThrownBy(() -> new CmaEs(2001, 10, 0, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("2,001");
    }

    @Test
    void brkgaNearsEachOptimum() {
        assertAllNear(best(SPHERE, new Brkga(SPHERE, 50, 0.2, 0.15, 0.7), 50, 20_000), 1, 0.05);
        assertAllNear(best(RASTRIGIN, new Brkga(RASTRIGIN, 50, 0.2, 0.15, 0.7), 50, 20_000), 1, 0.05);
    }

    @Test
    void brkgaKeepsItsEliteUnmeasuredAndFavoursItsGenes() {
        Evolution<Weights> evolution = evolution(SPHERE, new Brkga(SPHERE, 1000, 0.2, 0.1, 0.7), 1000, 10_000, 1);
        evolution.step();
        List<Weights> elite = evolution.population().stream()
                .sorted(Comparator.comparingDouble(member -> SPHERE.loss().applyAsDouble(member.genes())))
                .limit(200)
                .toList();
        Set<Double> ofElite = genes(elite).collect(Collectors.toSet());
        Set<Double> ofAll = genes(evolution.population()).collect(Collectors.toSet());

        assertThat(evolution.step().evaluations()).isEqualTo(1800);
        assertThat(evolution.population()).hasSize(1000).startsWith(elite.toArray(Weights[]::new));
        assertThat(genes(evolution.population()).filter(gene -> !ofAll.contains(gene)))
                .hasSize(100 * 5);
        assertThat(genes(evolution.population().subList(300, 1000))
                                .filter(ofElite::contains)
                                .count()
                        / 3500.0)
                .isCloseTo(0.7, within(0.025));
        assertThatThrownBy(() -> new Brkga(SPHERE, 10, 0.5, 0.5, 0.7))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no room");
    }

    /** The best of as many random points lies about 1.3 from the optimum. */
    @Test
    void theGeneticAlgorithmNearsTheOptimumWithEverySelectionAndCrossover() {
        for (Selection selection : List.of(
                new BestTogether(),
                new Tournament(2),
                new LinearRanking(1.8),
                new Wheel(Scaling.SIGMA),
                new UniversalSampling(Scaling.LINEAR))) {
            for (Crossover crossover :
                    List.of(Crossover.arithmetic(0.5), Crossover.uniform(0.5), Crossover.blend(0.5))) {
                WeightVariation variation = new WeightVariation(crossover, 0.5, Mutation.GAUSSIAN, 0.5, 0.8, -5, 5);
                assertAllNear(
                        best(SPHERE, new GeneticAlgorithm<>(SPHERE, selection, variation, 40, 1), 40, 4000), 1, 0.3);
            }
        }
    }

    private static Stream<Double> genes(List<Weights> members) {
        return members.stream().flatMap(member -> Arrays.stream(member.genes()).boxed());
    }
}
