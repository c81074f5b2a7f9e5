package likeness.score.cosine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import likeness.index.LinkType;
import likeness.score.Scoring;
import likeness.score.VectorTable;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class VectorTableTest {
    @Test
    void givesThePapersTableFourAndItsSimilarity() {
        Dataset dataset = Datasets.of(
                "id|firstname|lastname|organisation|city|like|hobby",
                "a|Foo|Bar|Google|Paris||",
                "b|Foo|Bar|||Google|Horses");
        Scoring scoring = new CosineModel(Map.of(
                        "firstname", 0.7, "lastname", 0.8, "organisation", 0.4, "city", 0.5, "like", 0.1, "hobby", 0.1))
                .score(dataset, LinkType.ALL, Work.onThreads(1));
        VectorTable table =
                scoring.vectors(dataset.inFileOrder(0), dataset.inFileOrder(1)).orElseThrow();

        assertThat(table.dimensions())
                .map(at ->
                        at.value() + " " + at.left().weight() + " " + at.right().weight())
                .containsExactly("foo 0.7 0.7", "bar 0.8 0.8", "google 0.4 0.1", "paris 0.5 0.0", "horses 0.0 0.1");
        assertThat(table.dimensions().get(2).right().field()).isEqualTo("like");
        assertThat(table.dot()).isCloseTo(1.17, within(1e-12));
        assertThat(table.cosine() * table.damping()).isCloseTo(0.8791775, within(1e-7));
    }

    @Property(tries = 20, seed = "1")
    void leadsToThePairsScore(@ForAll long seed) {
        Dataset dataset = RandomProfiles.of(8, seed).dataset();
        Scoring scoring = CosineModel.of(
                        dataset.fields(),
                        new Random(seed)
                                .doubles(dataset.fields().size(), 0, 0.6)
                                .toArray())
                .score(dataset, LinkType.ALL, Work.onThreads(1));
        for (int other = 1; other < 8; other++) {
            VectorTable table = scoring.vectors(other, 0).orElseThrow();
            assertThat(table.cosine() * table.damping())
                    .isCloseTo(scoring.explain(0, other).score(), within(1e-12));
        }
    }
}
