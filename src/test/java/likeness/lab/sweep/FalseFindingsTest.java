package likeness.lab.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import likeness.ga.Goal;
import likeness.learn.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Simulated sweeps. Each variant happens to suit some entities of the one data set, both when it is scored on them and
 * when it learns from them, so splits that share entities err together. Over all data sets no variant is better.
 */
class FalseFindingsTest {
    private static final int SWEEPS = 1000;
    private static final double SAMPLING_ERROR = 2 * Math.sqrt(0.05 * 0.95 / SWEEPS);
    private static final int ENTITIES = 150;
    private static final SweepCurve CURVE = new SweepCurve(Goal.LEAST_LOSS, 0, new double[] {1}, new long[] {1});

    /**
     * @param hardShare of the entities, on which variants differ at all
     * @param seedNoise of one run
     * @param lead of the first variant, in truth
     */
    private record World(
            int variants, int seeds, Validation validation, double hardShare, double seedNoise, double lead) {
        SweepResult sweep(Random random) {
            SweepPlan plan = new SweepPlan(
                    Settings.defaults(),
                    List.of(SweepAxis.parse("elite=1:" + variants + ":1")),
                    seeds,
                    false,
                    true,
                    validation);
            int folds = validation.folds();
            long shuffles = random.nextLong();
            List<SweepRun> runs = new ArrayList<>();
            int[][] orders = IntStream.range(0, seeds)
                    .mapToObj(seed -> IntArrays.shuffle(
                            IntStream.range(0, ENTITIES).toArray(),
                            new Random(shuffles + (validation.reshuffles() ? seed / folds : 0))))
                    .toArray(int[][]::new);
            for (int variant = 0; variant < variants; variant++) {
                double[] luck = DoubleStream.generate(
                                () -> random.nextDouble() < hardShare ? 0.1 * random.nextGaussian() : 0)
                        .limit(ENTITIES)
                        .toArray();
                double[] influence = DoubleStream.generate(() -> 0.03 * hardShare * random.nextGaussian())
                        .limit(ENTITIES)
                        .toArray();
                for (int seed = 0; seed < seeds; seed++) {
                    double f1 = 0.8 + (variant == 0 ? lead : 0) + seedNoise * random.nextGaussian();
                    for (int place = 0; place < ENTITIES; place++) {
                        int entity = orders[seed][place];
                        f1 += (place % folds == seed % folds ? luck[entity] : influence[entity] / (folds - 1))
                                * folds
                                / ENTITIES;
                    }
                    runs.add(new SweepRun(
                            variant, seed + 1, CURVE, new Quality(f1, 1, null, null, null, null), null, List.of()));
                }
            }
            return new SweepResult(plan, runs, List.of(), null);
        }

        double shareClear(int sweeps, int tasks) {
            Random random = new Random(1);
            return IntStream.range(0, sweeps)
                    .mapToObj(unused -> IntStream.range(0, tasks)
                            .mapToObj(task -> sweep(random))
                            .toList())
                    .map(results -> SweepReport.of(results, Measure.usualFor(results), OptionalDouble.empty()))
                    .mapToInt(report -> report.verdict().text().contains("clearly") ? 1 : 0)
                    .average()
                    .orElseThrow();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, 30, 3, 1, 0.002",
        "3, 30, 3, 1, 0.002",
        "5, 20, 3, 1, 0.01",
        "8, 30, 3, 0.05, 0",
        "3, 30, 10, 1, 0.005",
        "3, 3, 3, 1, 0.002",
        "3, 90, 3, 1, 0.005"
    })
    void withNoTrueDifferenceAtMostOneVerdictInTwentyIsClear(
            int variants, int seeds, int folds, double hardShare, double seedNoise) {
        World world = new World(variants, seeds, new Validation(folds, List.of(), true), hardShare, seedNoise, 0);
        assertThat(world.shareClear(SWEEPS, 1)).isLessThanOrEqualTo(0.05 + SAMPLING_ERROR);
    }

    @Test
    void seedsThatTookTurnsAtThreeFoldsCountAsThree() {
        assertThat(new World(3, 30, Validation.FORMAT_ONE, 1, 0.002, 0).shareClear(SWEEPS, 1))
                .isLessThanOrEqualTo(0.05);
    }

    /** Two settings on four tasks are where the chi-squared approximation fails worst: it would err one time in eight. */
    @ParameterizedTest
    @CsvSource({"2, 4", "3, 6"})
    void norOverSeveralTasks(int variants, int tasks) {
        assertThat(new World(variants, 3, Validation.USUAL, 1, 0.002, 0).shareClear(300, tasks))
                .isLessThanOrEqualTo(0.05);
    }

    @Test
    void aTrueLeadIsFound() {
        World world = new World(3, 30, Validation.USUAL, 1, 0.002, 0.05);

        assertThat(world.shareClear(100, 1)).isGreaterThan(0.9);
        assertThat(world.shareClear(20, 8)).isGreaterThan(0.9);
    }
}
