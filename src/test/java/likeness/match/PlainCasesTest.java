package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.cluster.Clusters;
import likeness.evaluate.Confusion;
import likeness.synthetic.Scenario;
import likeness.work.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Lists whose right answer is plain come out right with no labels and no settings. The prior was fitted on lists of these
 * kinds, from other seeds. {@code -Drows=40000 -Dseeds=5} tries more.
 */
class PlainCasesTest {
    static Stream<Arguments> lists() {
        return Scenario.narrow().stream()
                .flatMap(scenario -> Stream.of(
                                System.getProperty("rows", "40,400").split(","))
                        .flatMap(rows -> IntStream.rangeClosed(1, Integer.getInteger("seeds", 1))
                                .mapToObj(seed -> Arguments.of(scenario, Integer.parseInt(rows), seed))));
    }

    @ParameterizedTest(name = "{0}, {1} rows, seed {2}")
    @MethodSource("lists")
    void theFirstAnswerIsRight(Scenario scenario, int rows, int seed) {
        OpenedList opened = OpenedList.of(scenario, rows, seed);

        Clusters clusters = Pipeline.match(opened.dataset(), Work.onAllCores()).clusters();

        assertThat(opened.wrongIn(clusters).size())
                .as("hard pairs wrong in %s, %d rows, seed %d", scenario, rows, seed)
                .isLessThanOrEqualTo(opened.list().hardPairs().size() / 20);
        if (opened.truth().matches() == 0) {
            assertThat(clusters.count())
                    .as("clusters in %s", scenario)
                    .isEqualTo(opened.dataset().size());
        } else {
            assertThat(Confusion.of(clusters, opened.truth()).f1())
                    .as("F1 of %s, %d rows, seed %d", scenario, rows, seed)
                    .isGreaterThanOrEqualTo(0.95);
        }
    }
}
