package likeness.score.cosine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.score.Explanation;
import likeness.score.Scoring;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.InputException;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CosineModelTest {
    private static final Work WORK = Work.onAllCores();
    private static final CosineModel PAPER =
            new CosineModel(Map.of("firstname", 0.7, "lastname", 0.8, "organisation", 0.4, "city", 0.5, "like", 0.1));
    private static final String HEADER = "id|firstname|lastname|organisation|city|like|shoe";

    private static Scoring scoring(String first, String second) {
        return PAPER.score(Datasets.of(HEADER, "a|" + first, "b|" + second), LinkType.ALL, WORK);
    }

    private static double score(String first, String second) {
        return scoring(first, second).score(new long[] {Pair.of(0, 1)}, WORK)[0];
    }

    @Test
    void scoresThePapersWorkedExample() {
        assertThat(score("Foo|Bar|Google|Paris", "Foo|Bar|||Horses;Google"))
                .isCloseTo(0.8791775, within(5e-8))
                .isCloseTo(1.17 / Math.sqrt(1.54 * 1.15), within(1e-15));
    }

    @Test
    void oneSharedLikeScoresItsWeight() {
        assertThat(score("||||beer", "||||beer")).isCloseTo(0.1, within(1e-15));
    }

    @Test
    void foldsCaseAccentsAndSpaces() {
        assertThat(score("Zo\u00e9|De  Wit", "ZOE|de wit")).isEqualTo(1);
    }

    @Test
    void aValueUnderSeveralFieldsTakesTheLargestWeight() {
        assertThat(score("|||Paris|Paris", "|||Paris")).isCloseTo(0.5, within(1e-15));
    }

    @Test
    void blanksAndUnseenFieldsScoreNothing() {
        assertThat(score("", "")).isZero();
        assertThat(score("|||||42", "|||||42")).isZero();
        assertThat(scoring("|||||42", "|||||42").links().size()).isZero();
    }

    @Test
    void explainsByField() {
        Explanation why =
                scoring("Foo|Bar|Google|Paris", "Foo|Bar|||Horses;Google").explain(0, 1);
        assertThat(why.parts()).extracting(Explanation.Part::detail).containsExactly("bar", "foo", "google");
        assertThat(why.parts().get(0).name()).isEqualTo("lastname");
        assertThat(why.parts().get(2).name()).contains("like", "organisation");
    }

    @Test
    void refusesWeightsOutOfRangeOrNamedTwice() {
        assertThatThrownBy(() -> new CosineModel(Map.of("city", 1.5))).hasMessageContaining("\"city\"", "1.5");
        assertThatThrownBy(() -> new CosineModel(Map.of("City", 1.0, "city", 0.5)))
                .hasMessageContaining("twice");
    }

    @Test
    void refusesAValueSharedByTooManyUnlessItHasNoWeight() {
        List<String> lines = new ArrayList<>(List.of("id|firstname|city"));
        IntStream.range(0, 12_000).forEach(row -> lines.add(row + "|n" + row / 2 + "|Paris"));
        Dataset crowd = Datasets.of(Datasets.file("crowd", lines));

        Scoring scoring = PAPER.score(crowd, LinkType.ALL, WORK);
        assertThatThrownBy(scoring::links)
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("\"paris\" under city", "At least 10,955 profiles", "60,000,000");
        assertThat(scoring.score(new long[] {Pair.of(0, 9000)}, WORK)[0]).isPositive();
        assertThat(new CosineModel(Map.of("firstname", 1.0))
                        .score(crowd, LinkType.ALL, WORK)
                        .links()
                        .size())
                .isEqualTo(6000);
    }

    @Test
    void linksFollowTheLinkType() {
        Dataset two = Datasets.of(
                Datasets.file("left", List.of("id|city", "a|Paris", "b|Paris")),
                Datasets.file("right", List.of("id|city", "c|Paris")));
        assertThat(PAPER.score(two, LinkType.ALL, WORK).links().size()).isEqualTo(3);
        assertThat(PAPER.score(two, LinkType.ACROSS, WORK).links().size()).isEqualTo(2);
    }

    @Property(tries = 30, seed = "1")
    void linksListedPairsAndExplanationsAllGiveThePlainScore(@ForAll long seed) {
        Dataset dataset = RandomProfiles.of(16, seed).dataset();
        CosineModel model =
                CosineModel.of(dataset.fields(), new Random(seed).doubles(6).toArray());
        Scoring scoring = model.score(dataset, LinkType.ALL, WORK);
        for (int a = 0; a < dataset.size(); a++) {
            for (int b = a + 1; b < dataset.size(); b++) {
                double score = scoring.score(new long[] {Pair.of(a, b)}, WORK)[0];
                int link = scoring.links().indexOf(a, b);
                assertThat(link < 0 ? 0 : scoring.links().score(link)).isEqualTo(score);
                assertThat(score)
                        .isCloseTo(
                                PlainCosine.similarity(dataset.profile(a), dataset.profile(b), model.weights()),
                                within(1e-14))
                        .isCloseTo(scoring.explain(b, a).total(), within(1e-14));
            }
        }
    }
}
