package likeness.score.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.compare.EncodedProfiles;
import likeness.index.CandidateSearch;
import likeness.index.LinkType;
import likeness.match.OpenedList;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.synthetic.Scenario;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private static final Work WORK = Work.onAllCores();

    private static Evidence evidence(int rows) {
        Dataset dataset = OpenedList.of(Scenario.HARD_PEOPLE, rows, 1).dataset();
        EncodedProfiles profiles = new EncodedProfiles(dataset, Schema.of(dataset), WORK);
        long[] candidates = CandidateSearch.findWithCopies(profiles, LinkType.ALL, 1_000_000, WORK);
        return Evidence.of(profiles, LinkType.ALL, candidates, Prior.named(Prior.CURRENT), WORK);
    }

    private static double expectedMatches(LinearScorer scorer, long[] pairs) {
        float[] logOdds = scorer.logOdds(pairs, WORK);
        return IntStream.range(0, pairs.length)
                .mapToDouble(i -> Logistic.of(logOdds[i]))
                .sum();
    }

    @Test
    void dropsManyCandidatesAndNextToNoMatches() {
        Evidence evidence = evidence(20_000);
        LinearScorer scorer = new LinearScorer(evidence, evidence.layout().priorAlone());

        long[] survivors = Screen.survivors(scorer, WORK);

        assertThat(survivors).isSorted().isEqualTo(Screen.survivors(scorer, Work.onThreads(1)));
        assertThat(survivors.length).isLessThan(evidence.candidates().length * 2 / 3);
        assertThat(expectedMatches(scorer, survivors))
                .isGreaterThan(0.99 * expectedMatches(scorer, evidence.candidates()));
    }

    @Test
    void anExcerptHasEveryPairOfItsFirstProfilesAndOfTheirPartners() {
        Evidence evidence = evidence(120_000);

        Evidence excerpt = evidence.excerpt();

        Set<Integer> reached = Arrays.stream(evidence.candidates())
                .filter(pair -> Pair.left(pair) < excerpt.searched())
                .boxed()
                .flatMap(pair -> Stream.of(Pair.left(pair), Pair.right(pair)))
                .collect(Collectors.toSet());
        assertThat(excerpt.candidates().length).isLessThan(evidence.candidates().length / 3);
        assertThat(Arrays.stream(evidence.candidates())
                        .filter(pair -> reached.contains(Pair.left(pair)) || reached.contains(Pair.right(pair)))
                        .toArray())
                .isEqualTo(excerpt.candidates());
    }

    @Test
    void aShortListIsItsOwnExcerpt() {
        Evidence evidence = evidence(500);

        assertThat(evidence.excerpt()).isSameAs(evidence);
    }
}
