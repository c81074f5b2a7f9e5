package likeness.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.Constraints;
import likeness.cluster.Dendrogram;
import likeness.cluster.Linkage;
import likeness.cluster.RandomLinks;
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

class PairEvaluationTest {
    /** Profiles 0, 1 and 2 are one person, and 3 and 4 are two others: 3 matches and 7 other pairs. */
    private static final Entities TRUTH = new Entities(new int[] {0, 0, 0, 1, 2});

    private static final PairEvaluation TIED = new PairEvaluation(
            new ScoredPairs(
                    new long[] {Pair.of(0, 1), Pair.of(0, 2), Pair.of(0, 3), Pair.of(3, 4)},
                    new double[] {0.9, 0.5, 0.5, 0.2}),
            TRUTH);

    @ParameterizedTest
    @CsvSource({
        "2, 2, 3, 0.5, 0.4, 0.444, 0.0005",
        "7, 3, 63, 0.7, 0.1, 0.175, 0.0005",
        "1, 49, 0, 0.02, 1.0, 0.0392, 0.00005"
    })
    void givesThePapersF1Scores(
            int right, int wrong, int missed, double precision, double recall, double f1, double rounding) {
        Confusion counts = new Confusion(right, wrong, missed, 0);
        assertThat(List.of(counts.precision(), counts.recall())).containsExactly(precision, recall);
        assertThat(counts.f1()).isCloseTo(f1, within(rounding));
    }

    @Test
    void tiedScoresMakeOnePointOfTheRocCurve() {
        assertThat(IntStream.range(0, TIED.curve().size()).mapToObj(TIED.curve()::confusion))
                .containsExactly(
                        new Confusion(1, 0, 2, 7),
                        new Confusion(2, 1, 1, 6),
                        new Confusion(2, 2, 1, 5),
                        new Confusion(3, 7, 0, 0));
        assertThat(TIED.auc()).isCloseTo((7 + 6.5 + 2.5) / 21, within(1e-15));
    }

    @Test
    void aScoreAtTheThresholdIsAMatch() {
        assertThat(TIED.at(0.5)).isEqualTo(new Confusion(2, 1, 1, 6));
        assertThat(TIED.at(0.51)).isEqualTo(new Confusion(1, 0, 2, 7));
        assertThat(TIED.at(1).f1()).isZero();
        assertThat(TIED.at(0).recall()).isEqualTo(1);
    }

    @Test
    void theBestThresholdLiesHalfWayToTheNextScore() {
        assertThat(TIED.curve().best()).isEqualTo(0.35);
    }

    @Test
    void aMatchThatWasNeverScoredIsAMiss() {
        assertThat(TIED.unscoredMatches()).isEqualTo(1);
        assertThat(TIED.missedMatches(0.6, 5))
                .containsExactly(new PairEvaluation.Mistake(1, 2, 0), new PairEvaluation.Mistake(0, 2, 0.5));
        assertThat(TIED.falseMatches(0.1, 1)).containsExactly(new PairEvaluation.Mistake(0, 3, 0.5));
        assertThat(TIED.logLoss()).isCloseTo(-Math.log(0.9 * 0.5 * 1e-15 * 0.5 * 0.8) / 10, within(1e-12));
    }

    @Property(tries = 50, seed = "1")
    void theAreaIsTheChanceThatAMatchOutscoresAnotherPair(@ForAll long seed) {
        RandomLinks links = RandomLinks.of(12, seed);
        List<Double> matches = new ArrayList<>();
        List<Double> others = new ArrayList<>();
        for (int a = 0; a < 12; a++) {
            for (int b = a + 1; b < 12; b++) {
                Answer answer = links.truth().answer(a, b);
                if (answer != Answer.UNKNOWN) {
                    (answer == Answer.SAME ? matches : others).add(links.score(a, b));
                }
            }
        }
        double wins = matches.stream()
                .flatMapToDouble(match -> others.stream().mapToDouble(other -> (Math.signum(match - other) + 1) / 2))
                .sum();
        assertThat(new PairEvaluation(links.links(), links.truth()).auc())
                .isCloseTo(wins / matches.size() / others.size(), within(1e-12));
    }

    @Property(tries = 50, seed = "2")
    void theClusterCurveEqualsCuttingAtEachThreshold(@ForAll long seed, @ForAll Linkage linkage) {
        RandomLinks links = RandomLinks.of(15, seed);
        Dendrogram dendrogram = links.cluster(linkage, Constraints.NONE);
        ThresholdCurve curve = ThresholdCurve.ofClusters(dendrogram, links.truth());
        for (double threshold : new double[] {0.05, 0.25, 0.3, 0.5, 0.75, 1}) {
            assertThat(curve.at(threshold)).isEqualTo(Confusion.of(dendrogram.cut(threshold), links.truth()));
        }
    }

    @Test
    void clustersAreJudgedOnListedPairsOnly() {
        Truth listed = new LabelledPairs(LongSet.of(Pair.of(0, 1), Pair.of(2, 3)), LongSet.of(Pair.of(0, 2)));
        assertThat(Confusion.of(Clusters.of(new int[] {0, 0, 0, 1}), listed)).isEqualTo(new Confusion(1, 1, 1, 0));
    }
}
