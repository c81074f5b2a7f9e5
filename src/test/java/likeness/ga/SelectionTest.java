package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest {
    private static final int MATINGS = 20_000;

    private static void assertDrawn(Selection selection, double[] fitness, double... chances) {
        long[] counts = new long[fitness.length];
        Arrays.stream(selection.parents(fitness, MATINGS, new SplittableRandom(1)))
                .forEach(parent -> counts[parent]++);
        assertThat(Arrays.stream(counts).sum()).isEqualTo(2 * MATINGS);
        assertThat(ChiSquareTest.withDefaults().test(chances, counts).getPValue())
                .isGreaterThan(0.01);
    }

    @Test
    void theWheelDrawsInProportionToOneOverTheLoss() {
        double[] fitness =
                DoubleStream.of(0.5, 0.1, 0.25, 1).map(Goal.LEAST_LOSS::fitness).toArray();
        assertDrawn(new Wheel(Scaling.NONE), fitness, 2, 10, 4, 1);
    }

    @Test
    void theWheelSkipsNoFitnessUnlessNoneHasAny() {
        assertThat(new Wheel(Scaling.NONE).parents(new double[] {0, 3, 0, 1, 0}, 500, new SplittableRandom(1)))
                .containsOnly(1, 3);
        assertDrawn(new Wheel(Scaling.NONE), new double[3], 1, 1, 1);
    }

    @Test
    void theWheelCopesWithALossOfZero() {
        double[] fitness =
                DoubleStream.of(0, 1, 0).map(Goal.LEAST_LOSS::fitness).toArray();
        assertThat(new Wheel(Scaling.NONE).parents(fitness, 100, new SplittableRandom(1)))
                .containsOnly(0, 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTournamentIsWonByTheBestOfItsDraws(int size) {
        double[] rankFromWorst = {3, 1, 5, 2, 4};
        double[] chances = Arrays.stream(rankFromWorst)
                .map(rank -> Math.pow(rank, size) - Math.pow(rank - 1, size))
                .toArray();
        assertDrawn(new Tournament(size), rankFromWorst, chances);
    }

    @Test
    void bestTogetherMatesTheBestInEveryPairOnce() {
        assertThat(new BestTogether().parents(new double[] {1, 6, 2, 5, 3, 4}, 6, new SplittableRandom(1)))
                .containsExactly(1, 3, 1, 5, 1, 4, 3, 5, 3, 4, 5, 4);
    }

    @ParameterizedTest
    @CsvSource({"6, 4", "20, 6", "55, 11", "60, 11", "66, 12"})
    void bestTogetherTakesThePapersNumberOfBreeders(int population, int breeders) {
        assertThat(BestTogether.breeders(population)).isEqualTo(breeders);
    }

    @Test
    void rankSelectionFallsInAStraightLineWhateverTheFitness() {
        assertDrawn(new LinearRanking(1.5), new double[] {3, 1, 5000, 2, 4}, 1, 0.5, 1.5, 0.75, 1.25);
        assertDrawn(new LinearRanking(1), new double[] {3, 1, 5000}, 1, 1, 1);
        assertThat(new LinearRanking(2).parents(new double[] {2, 1, 3}, 500, new SplittableRandom(1)))
                .containsOnly(0, 2);
    }

    @Test
    void equalsShareTheirRank() {
        assertDrawn(new LinearRanking(1.8), new double[] {7, 7, 1}, 1.4, 1.4, 0.2);
    }

    @Property(tries = 100, seed = "1")
    void universalSamplingGivesEachItsExpectedCountRoundedUpOrDown(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        double[] fitness = random.doubles(7).toArray();
        int[] parents = new UniversalSampling(Scaling.NONE).parents(fitness, 10, random);
        for (int i = 0; i < fitness.length; i++) {
            int chromosome = i;
            double expected = 20 * fitness[i] / Arrays.stream(fitness).sum();
            assertThat((double) Arrays.stream(parents)
                            .filter(parent -> parent == chromosome)
                            .count())
                    .isBetween(Math.floor(expected), Math.ceil(expected));
        }
    }

    @Test
    void universalSamplingIsUnbiasedInEveryPlaceOfTheMatingPool() {
        RandomGenerator random = new SplittableRandom(1);
        Selection firstMatings = (fitness, matings, unused) -> IntStream.range(0, 2 * matings)
                .map(draw -> new UniversalSampling(Scaling.NONE).parents(fitness, 2, random)[0])
                .toArray();
        assertDrawn(firstMatings, new double[] {2, 10, 4, 1}, 2, 10, 4, 1);
        assertDrawn(firstMatings, new double[3], 1, 1, 1);
    }

    @Test
    void windowScalingCountsFromTheLeastFit() {
        assertThat(shares(Scaling.WINDOW, 100, 101, 103)).containsExactly(new double[] {0, 0.75, 2.25}, within(1e-9));
        assertDrawn(new Wheel(Scaling.WINDOW), new double[] {5, 5, 5}, 1, 1, 1);
    }

    @Test
    void linearScalingGivesTheFittestTwiceTheMeanUnlessThatMakesAShareNegative() {
        assertDrawn(new Wheel(Scaling.LINEAR), new double[] {100, 100, 101, 107}, 0.6, 0.6, 0.8, 2);
        assertThat(shares(Scaling.LINEAR, 1, 10, 10, 11))
                .containsExactly(new double[] {0, 9 / 7.0, 9 / 7.0, 10 / 7.0}, within(1e-9));
    }

    @Test
    void sigmaScalingCountsFromTwoDeviationsBelowTheMean() {
        assertDrawn(
                new Wheel(Scaling.SIGMA),
                new double[] {102, 104, 104, 104, 105, 105, 107, 109},
                1,
                3,
                3,
                3,
                4,
                4,
                6,
                8);
    }

    @ParameterizedTest
    @EnumSource
    void everyScalingCopesWithALossOfZeroAndWithNoFitness(Scaling scaling) {
        double[] shares = shares(scaling, Goal.LEAST_LOSS.fitness(0), 1, 2);
        assertThat(shares[0]).isGreaterThan(1.5);
        assertDrawn(new Wheel(scaling), new double[3], 1, 1, 1);
    }

    /** As multiples of the mean share. */
    private static double[] shares(Scaling scaling, double... fitness) {
        double[] scaled = scaling.apply(fitness);
        double mean = Arrays.stream(scaled).average().orElseThrow();
        return Arrays.stream(scaled).map(share -> share / mean).toArray();
    }
}
