package likeness.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Random;
import likeness.cluster.Clusters;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.truth.Answer;
import likeness.truth.Entities;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceMetricsTest {
    /** The examples of scikit-learn's manual for adjusted_rand_score. */
    @ParameterizedTest
    @CsvSource({
        "0011, 0011, 1",
        "0011, 1100, 1",
        "0012, 0011, 0.5714285714",
        "0000, 0123, 0",
        "0011, 0101, -0.5",
        "000111, 001122, 0.2424242424",
        "0123, 0123, 1"
    })
    void adjustedRandEqualsReferenceValues(String truth, String found, double expected) {
        assertThat(Confusion.of(Clusters.of(digits(found)), new Entities(digits(truth)))
                        .adjustedRand())
                .isCloseTo(expected, within(1e-9));
    }

    @Test
    void adjustedRandHoldsForAMillionProfiles() {
        assertThat(new Confusion(900_000_000, 100_000_000, 100_000_000, 499_000_000_000L).adjustedRand())
                .isCloseTo(0.8997996393, within(1e-9));
    }

    /** Bagga and Baldwin's example: entities of 5, 2 and 5, of which two are wrongly joined. */
    @ParameterizedTest
    @CsvSource({"000001111111, 16, 21", "000001100000, 7, 12"})
    void bCubedEqualsThePublishedExample(String found, double numerator, double denominator) {
        BCubed score = BCubed.of(Clusters.of(digits(found)), new Entities(digits("000001122222")));
        assertThat(score.precision()).isCloseTo(numerator / denominator, within(1e-12));
        assertThat(score.recall()).isEqualTo(1);
    }

    @Test
    void bCubedLeavesOutProfilesWithNoEntity() {
        BCubed score = BCubed.of(Clusters.of(digits("00110")), new Entities(new int[] {0, 0, 0, 1, Entities.NONE}));
        assertThat(score.precision()).isCloseTo(3.0 / 4, within(1e-12));
        assertThat(score.recall()).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(score.f1()).isCloseTo(12.0 / 17, within(1e-12));
    }

    @Property(tries = 100, seed = "1")
    void bCubedOfEveryPairListedIsThatOfTheEntities(@ForAll long seed) {
        Random random = new Random(seed);
        Entities entities = new Entities(random.ints(12, 0, 5).toArray());
        Clusters clusters = Clusters.of(random.ints(12, 0, 5).toArray());
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        for (int a = 0; a < 12; a++) {
            for (int b = a + 1; b < 12; b++) {
                (entities.answer(a, b) == Answer.SAME ? same : different).add(Pair.of(a, b));
            }
        }
        assertThat(BCubed.of(clusters, new LabelledPairs(same, different))).isEqualTo(BCubed.of(clusters, entities));
    }

    /** The example of scikit-learn's manual for average_precision_score. */
    @Test
    void averagePrecisionAndAccuracyEqualReferenceValues() {
        long[] pairs = {Pair.of(0, 1), Pair.of(2, 3), Pair.of(4, 5), Pair.of(6, 7)};
        Truth truth = new LabelledPairs(LongSet.of(pairs[2], pairs[3]), LongSet.of(pairs[0], pairs[1]));
        PairEvaluation evaluation =
                new PairEvaluation(new ScoredPairs(pairs, new double[] {0.1, 0.4, 0.35, 0.8}), truth);
        assertThat(evaluation.averagePrecision()).isCloseTo(5.0 / 6, within(1e-12));
        assertThat(evaluation.at(0.5).accuracy()).isEqualTo(0.75);
    }

    @Test
    void tiedAndUnscoredPairsEnterAveragePrecisionTogether() {
        ScoredPairs scored =
                new ScoredPairs(new long[] {Pair.of(0, 1), Pair.of(0, 2), Pair.of(0, 3)}, new double[] {0.9, 0.5, 0.5});
        assertThat(new PairEvaluation(scored, new Entities(digits("00012"))).averagePrecision())
                .isCloseTo((1 + 2.0 / 3 + 0.3) / 3, within(1e-12));
    }

    private static int[] digits(String text) {
        return text.chars().map(digit -> digit - '0').toArray();
    }
}
