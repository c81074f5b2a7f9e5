package likeness.score.cosine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.evaluate.PairEvaluation;
import likeness.index.LinkType;
import likeness.pairs.Pair;
import likeness.score.LogLoss;
import likeness.score.Scoring;
import likeness.store.Datasets;
import likeness.truth.Answer;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
        double[] fast = lossOf(data).of(Fitness.LOG_LOSS, population, WORK);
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
        assertThat(lossOf(data).floor(Fitness.LOG_LOSS)).isCloseTo(34.5388 / 6, within(1e-4));
        assertThat(lossOf(data).of(Fitness.LOG_LOSS, List.of(new double[] {1}), WORK)[0])
                .isCloseTo(lossOf(data).floor(Fitness.LOG_LOSS), within(1e-13));
    }

    @Test
    void aChromosomesLossDependsOnNeitherThreadsNorCompany() {
        CosineLoss loss = lossOf(RandomProfiles.of(200, 7));
        List<double[]> population = population(300, 7);
        double[] together = loss.of(Fitness.LOG_LOSS, population, WORK);
        assertThat(loss.of(Fitness.LOG_LOSS, population, Work.onThreads(1))).isEqualTo(together);
        assertThat(loss.of(Fitness.LOG_LOSS, population.subList(299, 300), WORK)[0])
                .isEqualTo(together[299]);
    }

    @Property(tries = 30, seed = "4")
    void everyOtherFitnessEqualsThatOfTheScoredPairs(@ForAll long seed) {
        LabelledData data = RandomProfiles.of(40, seed);
        List<double[]> chromosome = population(1, seed);
        Scoring scoring =
                CosineModel.of(data.dataset().fields(), chromosome.get(0)).score(data.dataset(), LinkType.ALL, WORK);
        PairEvaluation pairs = PairEvaluation.of(scoring, data.truth(), WORK);
        double balanced = 0;
        for (int a = 0; a < 40; a++) {
            for (int b = a + 1; b < 40; b++) {
                boolean match = data.truth().answer(a, b) == Answer.SAME;
                long alike = match
                        ? data.truth().matches()
                        : data.truth().known() - data.truth().matches();
                balanced += data.truth().answer(a, b) == Answer.UNKNOWN
                        ? 0
                        : LogLoss.of(scoring.score(new long[] {Pair.of(a, b)}, WORK)[0], match) / alike / 2;
            }
        }
        CosineLoss loss = lossOf(data);
        Map.of(
                        Fitness.BALANCED_LOG_LOSS,
                        balanced,
                        Fitness.F1,
                        1 - pairs.at(pairs.curve().best()).f1(),
                        Fitness.AVERAGE_PRECISION,
                        1 - pairs.averagePrecision())
                .forEach((fitness, plain) -> assertThat(loss.of(fitness, chromosome, WORK)[0])
                        .isCloseTo(plain, within(1e-9))
                        .isGreaterThanOrEqualTo(loss.floor(fitness)));
    }

    @ParameterizedTest
    @EnumSource
    void perfectWeightsReachTheFloorOfEveryFitness(Fitness fitness) {
        CosineLoss loss =
                lossOf(Datasets.labelled(Datasets.of("id|entity|name", "a|1|Ann", "b|1|Anne", "c|2|Bo", "d|2|Bo")));
        assertThat(loss.of(fitness, List.of(new double[] {1}), WORK)[0])
                .isPositive()
                .isCloseTo(loss.floor(fitness), within(1e-13));
    }
}
