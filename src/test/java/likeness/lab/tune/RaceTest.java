package likeness.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.lab.sweep.Measure;
import likeness.lab.sweep.SweepAxis;
import likeness.lab.sweep.Validation;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Races on made-up figures, whose best settings are known. */
class RaceTest {
    private static final List<SweepAxis> AXES = Stream.of(
                    "mutation-chance=0:1:0.1", "mutation-rate=0:1:0.1", "selection=best-together,wheel,tournament")
            .map(SweepAxis::parse)
            .toList();

    /** How far 363 combinations fall short of the best, which is Tournament with 0.2 and 0.3. */
    private static double shortfall(List<String> values) {
        return Math.abs(Double.parseDouble(values.get(0)) - 0.2)
                + Math.abs(Double.parseDouble(values.get(1)) - 0.3)
                + (values.get(2).equals("tournament") ? 0 : 0.3);
    }

    private static Race race(int budget, long seed, ToDoubleFunction<List<String>> figure) {
        TuningPlan plan = new TuningPlan(
                Settings.defaults().with(Setting.SEED, Long.toString(seed)),
                AXES,
                budget,
                Measure.HELD_BACK_F1,
                Validation.USUAL);
        // Splits differ far more than settings do.
        Race race = new Race(
                plan,
                (candidates, split, work) -> candidates.stream()
                        .mapToDouble(candidate -> split % 7 + figure.applyAsDouble(candidate.values()))
                        .toArray());
        race.run(Work.onThreads(1), () -> {});
        return race;
    }

    @Test
    void comesNearerToTheBestThanASweepOfRandomSettingsAtTheSameCost() {
        Random random = new Random(1);
        ToDoubleFunction<List<String>> noisy = values -> 0.1 * random.nextGaussian() - shortfall(values);
        Supplier<List<String>> any = () -> AXES.stream()
                .map(axis -> axis.values().get(random.nextInt(axis.values().size())))
                .toList();

        double raced = IntStream.range(0, 40)
                .mapToDouble(seed ->
                        shortfall(race(400, seed, noisy).standings().get(0).values()))
                .average()
                .orElseThrow();
        double bestOfTwenty = IntStream.range(0, 40)
                .mapToDouble(seed -> Stream.generate(any)
                        .limit(20)
                        .mapToDouble(RaceTest::shortfall)
                        .min()
                        .orElseThrow())
                .average()
                .orElseThrow();
        assertThat(raced).isLessThan(bestOfTwenty / 2);
    }

    @Property(tries = 40, seed = "1")
    void keepsToItsBudgetAndRunsNothingTwice(
            @ForAll @IntRange(min = 20, max = 3000) int budget, @ForAll @IntRange(max = 99) int seed) {
        Random random = new Random(seed);
        Race race = race(budget, seed, values -> random.nextGaussian() - shortfall(values));

        assertThat(race.runs())
                .isLessThanOrEqualTo(budget)
                .isEqualTo(race.standings().stream().mapToInt(Candidate::splits).sum());
        assertThat(race.standings())
                .extracting(Candidate::values)
                .doesNotHaveDuplicates()
                .hasSizeGreaterThan(1);
    }

    @Test
    void theSettingsToBeatWinATie() {
        Candidate winner = race(200, 1, values -> 0).standings().get(0);

        assertThat(winner.values())
                .isEqualTo(AXES.stream()
                        .map(axis -> Settings.defaults().text(axis.setting()))
                        .toList());
    }

    @Test
    void settingsThatCannotBeTrainedDropOut() {
        Race race = race(200, 1, values -> values.get(2).equals("wheel") ? 0 : Double.NaN);

        assertThat(race.standings())
                .isNotEmpty()
                .allMatch(candidate -> candidate.values().contains("wheel"));
    }
}
