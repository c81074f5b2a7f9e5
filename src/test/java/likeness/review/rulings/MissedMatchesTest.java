package likeness.review.rulings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.cluster.HardRules;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.store.Datasets;
import likeness.truth.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spot checks of a synthetic result whose truth is known: 200 matched pairs, and pairs kept apart in falling order. */
class MissedMatchesTest {
    private static final int MATCHED = 200;
    private static final int APART = 2000;
    private static final int DRAWS = 400;

    private final Clusters clusters = Clusters.of(IntStream.range(0, 2 * MATCHED + APART + 1)
            .map(row -> row < 2 * MATCHED ? row / 2 : row - MATCHED)
            .toArray());
    private final ProfileFinder finder = new ProfileFinder(Datasets.of(Stream.concat(
                    Stream.of("id|name"),
                    IntStream.range(0, clusters.clusterOf().length).mapToObj(row -> row + "|name" + row))
            .toArray(String[]::new)));
    private final ScoredPairs links = new ScoredPairs(
            IntStream.range(0, APART).mapToLong(MissedMatchesTest::pairAt).toArray(),
            IntStream.range(0, APART)
                    .mapToDouble(rank -> 0.49 / (1 + rank / 10.0))
                    .toArray());

    /** A pair is a match with a chance that starts at {@code top} and halves every {@code halfLife} ranks. */
    @ParameterizedTest
    @CsvSource({
        "0.5, 15, 100", // The scores are about right.
        "0.5, 15, 40", // The user stops early.
        "0.1, 60, 100",
        "1, 300, 100", // The model links far too little.
        "0.03, 1e9, 100", // The scores say nothing.
        "0.5, 1e9, 100"
    })
    void theIntervalCoversTheTruthAndTheEstimateIsUnbiased(double top, double halfLife, int verdicts) {
        SplittableRandom random = new SplittableRandom(1);
        boolean[] isMatch = new boolean[APART];
        for (int rank = 0; rank < APART; rank++) {
            isMatch[rank] = random.nextDouble() < top * Math.pow(0.5, rank / halfLife);
        }
        int intervals = 0;
        int covered = 0;
        double[] estimates = new double[DRAWS];
        for (int seed = 0; seed < DRAWS; seed++) {
            SpotCheck check = SpotCheck.draw(links, clusters, 0.5, seed, finder);
            Answers answers = judge(check, verdicts, isMatch);
            for (MissedMatches missed :
                    check.tally(answers, finder).missed().stream().toList()) {
                long truth = matchesInScope(check, answers, isMatch);
                covered += missed.lower() <= truth && truth <= missed.upper() ? 1 : 0;
                estimates[intervals++] = missed.estimate();
            }
        }

        double mean = Arrays.stream(estimates, 0, intervals).average().orElseThrow();
        double error = Math.sqrt(Arrays.stream(estimates, 0, intervals)
                        .map(each -> (each - mean) * (each - mean))
                        .sum())
                / intervals;
        assertThat(intervals).isGreaterThan(DRAWS / 2);
        assertThat((double) covered / intervals).isGreaterThanOrEqualTo(SpotCheck.CONFIDENCE);
        assertThat(mean).isCloseTo((double) matchesBetween(0, APART, isMatch), within(3 * error + 1));
    }

    @Test
    void findingNothingStillLeavesRoomButNotForEverything() {
        SpotCheck check = SpotCheck.draw(links, clusters, 0.5, 1, finder);

        MissedMatches missed = check.tally(judge(check, 100, new boolean[APART]), finder)
                .missed()
                .orElseThrow();

        assertThat(missed.estimate()).isZero();
        assertThat(missed.upper()).isBetween(20L, MATCHED / 4L);
        assertThat(missed.among() + missed.beyond()).isEqualTo(APART);
    }

    @Test
    void aCensusIsExact() {
        assertThat(MissedMatches.of(List.of(new MissedMatches.Count(7, true, 7, 2)), 0.95))
                .contains(new MissedMatches(2, 2, 2, 7, 0));
    }

    @Test
    void theTwoSortsOfQuestionAreMixed() {
        List<Long> open = SpotCheck.draw(links, clusters, 0.5, 1, finder)
                .tally(Answers.NONE, finder)
                .open();

        assertThat(open).hasSize(100);
        assertThat(open.stream().limit(50).filter(this::isMatched).count()).isBetween(15L, 35L);
    }

    private Answers judge(SpotCheck check, int verdicts, boolean[] isMatch) {
        Map<Long, Answer> given = new LinkedHashMap<>();
        for (long pair : check.tally(Answers.NONE, finder).open().subList(0, verdicts)) {
            given.put(pair, isMatched(pair) || isMatch[Pair.left(pair) - 2 * MATCHED] ? Answer.SAME : Answer.DIFFERENT);
        }
        return new Answers(given, HardRules.NONE);
    }

    /** The true matches in the strata that the interval speaks for: the near ones, and any where one was found. */
    private long matchesInScope(SpotCheck check, Answers answers, boolean[] isMatch) {
        long matches = 0;
        int from = 0;
        for (SpotCheck.Stratum stratum : check.apart()) {
            int to = from + (int) stratum.size();
            if (stratum.near()
                    || Ruling.found(stratum.sample(), finder).keySet().stream()
                            .anyMatch(pair -> answers.byPair().get(pair) == Answer.SAME)) {
                matches += matchesBetween(from, to, isMatch);
            }
            from = to;
        }
        return matches;
    }

    private boolean isMatched(long pair) {
        return clusters.together(Pair.left(pair), Pair.right(pair));
    }

    private static long matchesBetween(int from, int to, boolean[] isMatch) {
        return IntStream.range(from, to).filter(rank -> isMatch[rank]).count();
    }

    private static long pairAt(int rank) {
        return Pair.of(2 * MATCHED + rank, 2 * MATCHED + rank + 1);
    }
}
