package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        assertDrawn(new Wheel(), fitness, 2, 10, 4, 1);
    }

    @Test
    void theWheelSkipsNoFitnessUnlessNoneHasAny() {
        assertThat(new Wheel().parents(new double[] {0, 3, 0, 1, 0}, 500, new SplittableRandom(1)))
                .containsOnly(1, 3);
        assertDrawn(new Wheel(), new double[3], 1, 1, 1);
    }

    @Test
    void theWheelCopesWithALossOfZero() {
        double[] fitness =
                DoubleStream.of(0, 1, 0).map(Goal.LEAST_LOSS::fitness).toArray();
        assertThat(new Wheel().parents(fitness, 100, new SplittableRandom(1))).containsOnly(0, 2);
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
}
