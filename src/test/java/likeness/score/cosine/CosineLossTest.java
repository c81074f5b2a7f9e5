package likeness.score.cosine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.pairs.Pair;
import likeness.store.Datasets;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CosineLossTest {
    private static final Work WORK = Work.onThreads(2);

    private static CosineLoss lossOf(LabelledData data) {
        return new CosineLoss(ValueIndex.of(data, WORK), data.truth(), WORK);
    }

    private static List<double[]> population(int size, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.doubles(6, 0.01, 1).toArray())
                .limit(size)
                .toList();
    }

    private static void assertPlain(LabelledData data, List<double[]> population) {
        double[] fast = lossOf(data).of(population, WORK);
        for (int i = 0; i < fast.length; i++) {
            CosineModel model = CosineModel.of(data.dataset().fields(), population.get(i));
            assertThat(fast[i]).isCloseTo(PlainCosine.loss(data, model.weights()), within(1e-12));
        }
    }

    @Property(tries = 40, seed = "2")
    void equalsThePlainDefinition(@ForAll long seed, @ForAll @IntRange(min = 4, max = 40) int profiles) {
        assertPlain(RandomProfiles.of(profiles, seed), population(3, seed));
    }

    @Property(tries = 20, seed = "3")
    void equalsThePlainDefinitionOnListedPairs(@ForAll long seed) {
        Random random = new Random(seed);
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        for (int a = 0; a < 29; a++) {
            (random.nextBoolean() ? same : different).add(Pair.of(a, a + 1 + random.nextInt(29 - a)));
        }
        LabelledData data = new LabelledData(RandomProfiles.of(30, seed).dataset(), new LabelledPairs(same, different));
        assertPlain(data, population(3, seed));
    }

    @Test
    void holdsForZeroAndTinyWeights() {
        assertPlain(
                RandomProfiles.of(60, 5),
                List.of(new double[6], new double[] {0, 1, 0, 1, 0, 1}, new double[] {1e-9, 0, 1e-30, 0, 1e-12, 1}));
    }

    @Test
    void mergesEqualPairsAndClampsSureMistakes() {
        List<String> lines = new ArrayList<>(List.of("id|entity|name|city"));
        IntStream.range(0, 47).forEach(row -> lines.add(row + "|" + row / 2 + "|n" + row / 4 + "|Paris"));
        LabelledData data = Datasets.labelled(Datasets.of(Datasets.file("people", lines)));
        assertThat(lossOf(data).sharingPairs()).isEqualTo(47 * 46 / 2);
        assertThat(lossOf(data).kinds()).isEqualTo(3);
        assertPlain(data, List.of(new double[] {1, 0}, new double[] {0.2, 0.6}));
    }

    @Test
    void clampsASureMistakeAmongManyOtherPairs() {
        LabelledData data = Datasets.labelled(Datasets.of(
                "id|entity|name|city|job",
                "a|1|Ann|Oslo|",
                "b|2|Ann|Oslo|",
                "c|3|Ann|Oslo|cook",
                "d|3|Ann||cook",
                "e|4||Oslo|cook"));
        assertPlain(data, List.of(new double[] {1, 1, 1}, new double[] {1, 0, 1}, new double[] {0.2, 0.3, 0.1}));
    }

    @Test
    void theFloorIsTheCostOfTruePairsThatShareNothing() {
        LabelledData data = Datasets.labelled(Datasets.of("id|entity|name", "a|1|Ann", "b|1|Anne", "c|2|Bo", "d|2|Bo"));
        assertThat(lossOf(data).floor()).isCloseTo(34.5388 / 6, within(1e-4));
        assertThat(lossOf(data).of(List.of(new double[] {1}), WORK)[0])
                .isCloseTo(lossOf(data).floor(), within(1e-13));
    }

    @Test
    void aChromosomesLossDependsOnNeitherThreadsNorCompany() {
        CosineLoss loss = lossOf(RandomProfiles.of(200, 7));
        List<double[]> population = population(300, 7);
        double[] together = loss.of(population, WORK);
        assertThat(loss.of(population, Work.onThreads(1))).isEqualTo(together);
        assertThat(loss.of(population.subList(299, 300), WORK)[0]).isEqualTo(together[299]);
    }
}
