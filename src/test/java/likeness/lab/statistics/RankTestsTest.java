package likeness.lab.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The expected values are SciPy 1.17's, and for Holm's and Conover's methods worked from their definitions. */
class RankTestsTest {
    @Test
    void signedRanksAreExactWithoutTies() {
        SignedRanks test = SignedRanks.of(
                new double[] {1.83, 0.50, 1.62, 2.48, 1.68, 1.88, 1.55, 3.06, 1.30},
                new double[] {0.878, 0.647, 0.598, 2.05, 1.06, 1.29, 1.06, 3.14, 1.29});

        assertThat(test.rankSum()).isEqualTo(40);
        assertThat(test.p()).isCloseTo(0.0390625, within(1e-15));
        assertThat(test.effect()).isCloseTo((5 - 40) / 45.0, within(1e-15));
    }

    @Test
    void signedRanksDropEqualPairsAndAreExactWithTies() {
        SignedRanks test = SignedRanks.of(
                new double[] {14, 20, 17, 31, 22, 19, 25, 18, 16, 40, 21, 23},
                new double[] {18, 20, 21, 29, 30, 25, 27, 22, 24, 38, 30, 23});

        assertThat(List.of(test.lower(), test.higher())).containsExactly(8, 2);
        assertThat(test.rankSum()).isEqualTo(4);
        assertThat(test.p()).isCloseTo(0.013671875, within(1e-12));
    }

    @Test
    void sevenWinsAndALossOfOneSizeTieHoweverTheyAreRounded() {
        double[] first = {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.9};
        double[] second = {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.8};

        assertThat(SignedRanks.of(first, second).p()).isEqualTo(18 / 256.0);
    }

    @Test
    void signedRanksAreNormalForManyPairs() {
        double[] differences = IntStream.range(0, 300)
                .mapToDouble(i -> (i + 1) * (i % 3 == 0 ? 1 : -1))
                .toArray();

        SignedRanks test = SignedRanks.of(differences, new double[300]);

        assertThat(test.rankSum()).isEqualTo(14_950);
        assertThat(test.p()).isCloseTo(3.97134975916638e-07, within(1e-15));
    }

    @Test
    void equalSamplesShowNothingAndFourSeedsCannotShowAnything() {
        assertThat(SignedRanks.of(new double[] {1, 2}, new double[] {1, 2}).p()).isEqualTo(1);
        assertThat(SignedRanks.of(new double[] {1, 1, 1, 1}, new double[4]).p()).isEqualTo(0.125);
        assertThat(Friedman.of(List.of(new double[] {1, 2}, new double[] {1, 2}))
                        .p())
                .isEqualTo(1);
    }

    @Test
    void oneDifferenceAmongEqualPairsIsASmallEffect() {
        double[] second = new double[30];
        second[0] = 1;

        assertThat(SignedRanks.of(new double[30], second).effect()).isCloseTo(30.0 / 465, within(1e-15));
    }

    @Test
    void friedmanCorrectsForTies() {
        Friedman test = Friedman.of(
                List.of(new double[] {9, 7, 8, 6, 9, 5, 7, 8}, new double[] {7, 7, 6, 5, 8, 6, 4, 8}, new double[] {
                    6, 8, 6, 3, 5, 4, 4, 7
                }));

        assertThat(IntStream.range(0, 3).mapToDouble(test::meanRank).toArray()).containsExactly(2.625, 2, 1.375);
        assertThat(test.permutationP()).as("beside the exact p").isCloseTo(0.022176, within(0.004));
        assertThat(test.leastSignificantDifference(0.05)).isCloseTo(0.7978861806717353, within(1e-9));
        assertThat(test.statistic()).isCloseTo(7.142857142857143, within(1e-12));
        assertThat(test.p()).isCloseTo(0.028115659748972035, within(1e-12));
    }

    @Test
    void holmStepsDownAndNeverReorders() {
        double[] p = {0.01, 0.04, 0.03, 0.005};

        assertThat(Holm.correct(p, 4)).containsExactly(new double[] {0.03, 0.06, 0.06, 0.02}, within(1e-15));
        assertThat(Holm.correct(p, 50)).containsExactly(new double[] {0.49, 1, 1, 0.25}, within(1e-15));
    }

    @Test
    void quartilesInterpolateAndTakeRunsThatNeverEnd() {
        double never = Double.POSITIVE_INFINITY;

        assertThat(Quartiles.of(new double[] {7, 1, 4, 10, 2, 9})).isEqualTo(new Quartiles(1, 2.5, 5.5, 8.5, 10));
        assertThat(Quartiles.of(new double[] {never, 3, 1, never, 2})).isEqualTo(new Quartiles(1, 2, 3, never, never));
        assertThat(Quartiles.of(new double[] {1, never})).isEqualTo(new Quartiles(1, never, never, never, never));
    }

    @Property(tries = 100, seed = "1")
    void swappingTheSamplesTurnsTheEffectAndKeepsP(@ForAll long seed, @ForAll @IntRange(min = 1, max = 70) int pairs) {
        Random random = new Random(seed);
        double[] first = random.ints(pairs, 0, 9).asDoubleStream().toArray();
        double[] second = random.ints(pairs, 0, 9).asDoubleStream().toArray();

        assertThat(SignedRanks.of(second, first).p())
                .isBetween(0.0, 1.0)
                .isCloseTo(SignedRanks.of(first, second).p(), within(1e-12));
        assertThat(SignedRanks.of(second, first).effect())
                .isCloseTo(-SignedRanks.of(first, second).effect(), within(1e-12));
    }
}
