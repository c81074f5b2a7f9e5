package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.cluster.Confidence;
import likeness.cluster.Constraints;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import org.junit.jupiter.api.Test;

class TrustTest {
    @Test
    void countsSureMatchesDoubtfulMatchesAndNearMisses() {
        Clusters clusters = Clusters.of(new int[] {0, 0, 1, 1, 2, 3, 4, 5});
        ScoredPairs links = new ScoredPairs(
                new long[] {Pair.of(0, 1), Pair.of(2, 3), Pair.of(4, 5), Pair.of(6, 7)},
                new double[] {0.99, 0.6, 0.4, 0.01});

        Trust trust =
                Trust.of(clusters, new Confidence(clusters, links, 0.5, Constraints.NONE), Trust.Scores.SIMILARITIES);

        assertThat(trust).isEqualTo(new Trust(8, 4, 2, 2, Trust.Scores.SIMILARITIES));
        assertThat(new Trust(8, 4, 2, 2, Trust.Scores.PROBABILITIES).grounds())
                .isEqualTo("50% of the rows are sure, and 33% of those with a match or a near miss.");
    }

    @Test
    void manySureSingleRowsDoNotHideDoubtfulMatches() {
        Trust trust = new Trust(10_000, 100, 10, 50, Trust.Scores.PROBABILITIES);

        assertThat(trust.sureShare()).isGreaterThan(0.98);
        assertThat(trust.level()).isEqualTo(Trust.Level.LOW);
        assertThat(trust.statement()).startsWith("This result cannot be trusted yet.");
    }

    @Test
    void theLevelRisesWithTheSureRows() {
        assertThat(IntStream.rangeClosed(0, 100)
                        .mapToObj(sure -> new Trust(200, 100, sure, 0, Trust.Scores.PROBABILITIES).level()))
                .isSorted()
                .contains(Trust.Level.LOW, Trust.Level.MEDIUM, Trust.Level.HIGH);
    }

    @Test
    void scoresThatAreNotProbabilitiesRaiseNoAlarm() {
        assertThat(new Trust(100, 50, 0, 10, Trust.Scores.SIMILARITIES).statement())
                .startsWith("This model cannot say how sure it is.");
    }

    @Test
    void oneDoubtfulRowIsNotRoundedAway() {
        assertThat(new Trust(10_000, 5000, 4999, 0, Trust.Scores.PROBABILITIES).grounds())
                .startsWith("99% ");
    }

    @Test
    void noMatchesAreNotCalledReliable() {
        assertThat(new Trust(50, 0, 0, 0, Trust.Scores.PROBABILITIES).statement())
                .isEqualTo("No matches were found. 100% of the rows are sure to have none.");
    }
}
