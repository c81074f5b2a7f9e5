package likeness.lab.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.format.data.Sample;
import likeness.lab.run.Course;
import likeness.learn.ModelKind;
import likeness.learn.Objective;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.store.Dataset;
import likeness.store.Datasets;
import likeness.truth.LabelledData;
import likeness.truth.LabelledPairs;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SweepTest {
    private static final Work WORK = Work.onThreads(2);
    private static final Trainer TRAINER = new Trainer(Sample.PAPER_TRAIN.load(WORK));
    private static final Optional<LabelledData> TEST = Optional.of(Sample.PAPER_TEST.load(WORK));

    private static SweepPlan plan(Settings base, int seeds) {
        return new SweepPlan(base, List.of(SweepAxis.parse("selection=best-together,wheel")), seeds, true, true);
    }

    private static Settings brief(ModelKind kind) {
        return Settings.of(kind).with(Setting.GENERATIONS, "4");
    }

    @ParameterizedTest
    @EnumSource(ModelKind.class)
    void givesTheSameRowsOnAnyNumberOfThreads(ModelKind kind) {
        List<List<SweepRun>> runs = IntStream.of(1, 2, 5)
                .mapToObj(threads -> new Sweep(plan(brief(kind), 3), new Trainer(TRAINER.data()), TEST)
                        .run(Work.onThreads(threads))
                        .runs())
                .toList();

        assertThat(runs.get(0)).hasSize(4 * 3).allMatch(run -> run.heldBack() != null && run.test() != null);
        assertThat(runs.get(1)).usingRecursiveComparison().isEqualTo(runs.get(0));
        assertThat(runs.get(2)).usingRecursiveComparison().isEqualTo(runs.get(0));
    }

    @Test
    void aRunIsWhatTrainingWithItsSettingsAndSeedGives() {
        SweepPlan plan = plan(brief(ModelKind.COSINE).with(Setting.SEED, "7"), 2);

        SweepRun run = new Sweep(plan, TRAINER, TEST).run(WORK).runs().get(3);

        Settings alone = plan.base().with(Setting.SELECTION, "wheel").with(Setting.SEED, "8");
        assertThat(run.curve().last())
                .isEqualTo(
                        Course.of(TRAINER.start(alone, WORK).runToEnd()).best().orElseThrow());
    }

    @Test
    void theTestSetChangesNoHeldBackFigure() {
        SweepPlan plan = plan(brief(ModelKind.COSINE), 3);

        assertThat(new Sweep(plan, TRAINER, TEST).run(WORK).runs().stream().map(SweepRun::heldBack))
                .containsExactlyElementsOf(new Sweep(plan, TRAINER, Optional.empty())
                        .run(WORK).runs().stream().map(SweepRun::heldBack).toList());
    }

    @Test
    void eachSeedHasItsOwnSplitAndEachRepeatHoldsEveryProfileBackOnce() {
        List<Dataset> heldBack = LongStream.rangeClosed(1, 12)
                .mapToObj(seed -> Validation.parse("4", "")
                        .split(TRAINER.data(), seed, WORK)
                        .heldBack()
                        .dataset())
                .toList();

        assertThat(heldBack).extracting(Dataset::fingerprint).doesNotHaveDuplicates();
        assertThat(heldBack.subList(4, 8).stream().mapToInt(Dataset::size).sum())
                .isEqualTo(TRAINER.data().dataset().size());
    }

    @Test
    void aSampleOfLabelsHasBothClassesAndHoldsEverySmallerOne() {
        List<LabelledPairs> samples = LabelSample.draw(TRAINER.data(), List.of(2, 40), 1, WORK).stream()
                .map(data -> (LabelledPairs) data.truth())
                .toList();

        assertThat(samples).extracting(LabelledPairs::known).containsExactly(2L, 40L);
        assertThat(samples.get(0).matches()).isEqualTo(1);
        assertThat(samples.get(1).pairs()).contains(samples.get(0).pairs());
    }

    @Test
    void aSharedBudgetGivesTheSmallerPopulationMoreGenerations() {
        List<SweepRun> runs = new Sweep(
                        plan(
                                Settings.of(ModelKind.COSINE)
                                        .with(Setting.POPULATION, "20")
                                        .with(Setting.EVALUATIONS, "200"),
                                1),
                        TRAINER,
                        TEST)
                .run(WORK)
                .runs();

        assertThat(runs.get(0).curve().evaluations()).hasSize(13).endsWith(200);
        assertThat(runs.get(1).curve().evaluations()).hasSize(10).endsWith(200);
    }

    @Test
    void cancellingKeepsTheFinishedRunsInPairs() {
        Work work = Work.onThreads(1);
        Sweep sweep = new Sweep(plan(brief(ModelKind.COSINE), 30), TRAINER, TEST);

        SweepResult result = sweep.run(work, () -> {
            if (sweep.soFar().finished() == 7) {
                work.cancel();
            }
        });

        assertThat(result.finished()).isEqualTo(7);
        assertThat(Ranking.of(result, Measure.LOSS, OptionalDouble.empty()).pairedSeeds())
                .isEqualTo(3);
        assertThat(result.notes()).singleElement().asString().contains("cancelled");
    }

    @Test
    void aSetTooSmallToHoldBackIsRankedByLoss() {
        Trainer tiny = new Trainer(Datasets.labelled(Datasets.of("id|entity|name", "1|a|Ann", "2|a|Ann", "3|b|Bob")));

        SweepResult result = new Sweep(plan(brief(ModelKind.COSINE), 2), tiny, Optional.empty()).run(WORK);

        assertThat(Measure.usualFor(List.of(result))).isEqualTo(Measure.LOSS);
        assertThat(result.notes()).singleElement().asString().startsWith("No entities are held back");
    }

    @Test
    void kindsOfModelAreComparedOnHeldBackEntitiesAndNeverByLoss() {
        SweepPlan plan = new SweepPlan(
                brief(ModelKind.COSINE), List.of(SweepAxis.parse("kind=cosine,evidence")), 1, false, true);

        SweepResult result = new Sweep(plan, TRAINER, TEST).run(WORK);

        assertThat(Ranking.of(result, Measure.HELD_BACK_F1, OptionalDouble.empty())
                        .places())
                .hasSize(2);
        assertThat(Verdict.of(Ranking.of(result, Measure.LOSS, OptionalDouble.empty()))
                        .headline())
                .startsWith("Different kinds of model");
    }

    @Test
    void eachFitnessHasItsOwnRandomSearchAndTheirLossesDoNotCompare() {
        SweepPlan plan = new SweepPlan(
                brief(ModelKind.COSINE).with(Setting.OPTIMISER, "de"),
                List.of(SweepAxis.parse("fitness=log-loss,f1")),
                1,
                true,
                false);

        assertThat(plan.variants().subList(2, 4))
                .extracting(Variant::settings)
                .allMatch(settings -> settings.equals(settings.asRandomSearch()))
                .extracting(Settings::objective)
                .containsExactly(Objective.LOG_LOSS, Objective.F1);
        assertThat(new Sweep(plan, TRAINER, TEST).run(WORK).withComparableCurves())
                .isEmpty();
    }
}
