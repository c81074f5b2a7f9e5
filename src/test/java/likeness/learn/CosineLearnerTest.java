package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import likeness.ga.Generation;
import likeness.score.cosine.Fitness;
import likeness.score.cosine.PlainCosine;
import likeness.score.cosine.RandomProfiles;
import likeness.text.EnumNames;
import likeness.truth.LabelledData;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CosineLearnerTest {
    private static final LabelledData DATA = RandomProfiles.of(120, 1);
    private static final Trainer TRAINER = new Trainer(DATA);
    private static final Settings PAPER = Settings.of(ModelKind.COSINE);

    private static Training run(Settings settings, int threads) {
        return TRAINER.start(settings, Work.onThreads(threads)).runToEnd();
    }

    private static double best(Training run) {
        return run.history().stream().mapToDouble(Generation::best).min().orElseThrow();
    }

    @Test
    void startsWithTwiceTheFieldsAndKeepsTheBestEverSeen() {
        Training run = run(PAPER, 1);
        assertThat(run.history()).hasSize(50);
        assertThat(run.history().get(0).population()).isEqualTo(12);
        assertThat(best(run)).isLessThan(run.history().get(0).best()).isGreaterThan(run.lossFloor());
        assertThat(PlainCosine.loss(DATA, run.finish().scorer().importance())).isCloseTo(best(run), within(1e-12));
    }

    @Test
    void givesTheSameResultOnOneThreadAndTwo() {
        Settings large = PAPER.with(Setting.POPULATION, "120").with(Setting.GENERATIONS, "8");
        assertThat(run(large, 2).history()).isEqualTo(run(large, 1).history());
        assertThat(run(large, 2).finish()).isEqualTo(run(large, 1).finish());
        assertThat(run(large.with(Setting.SEED, "2"), 1).history())
                .isNotEqualTo(run(large, 1).history());
    }

    @Test
    void refinementLowersTheLossAndCountsItsEvaluations() {
        Settings brief = PAPER.with(Setting.GENERATIONS, "5");
        Training refined = run(brief.with(Setting.REFINE, "on"), 1);
        assertThat(best(refined)).isLessThan(best(run(brief, 1)));
        assertThat(refined.history().get(0).evaluations()).isEqualTo(12 + 6 + 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void aBudgetIsNeverOverrun(String refine) {
        for (int budget = 100; budget < 130; budget++) {
            List<Generation> history = run(
                            PAPER.with(Setting.EVALUATIONS, "" + budget).with(Setting.REFINE, refine), 1)
                    .history();
            assertThat(history.get(history.size() - 1).evaluations()).isBetween(budget - 24L, (long) budget);
        }
    }

    /** The figures are those of release 1.0.0. */
    @ParameterizedTest
    @CsvSource({
        "best-together, 0.11345825253355135",
        "wheel, 0.12306864266858253",
        "tournament, 0.113162585251656",
        "random, 0.18237977570942965"
    })
    void aSeedGivesTheRunThatItAlwaysGave(String selection, double last) {
        assertThat(run(PAPER.with(Setting.SELECTION, selection), 1)
                        .history()
                        .get(49)
                        .mean())
                .isCloseTo(last, within(1e-12));
    }

    @ParameterizedTest
    @EnumSource
    void everyOptimiserLowersEveryFitnessWithinItsBudgetOnAnyThreads(OptimiserKind optimiser) {
        for (Fitness fitness : Fitness.values()) {
            Settings settings = PAPER.with(Setting.OPTIMISER, EnumNames.of(optimiser))
                    .with(Setting.FITNESS, EnumNames.of(fitness))
                    .with(Setting.EVALUATIONS, "300");
            Training run = run(settings, 1);
            assertThat(best(run)).isLessThan(run.history().get(0).best()).isGreaterThanOrEqualTo(run.lossFloor());
            assertThat(run.history().get(run.generations() - 1).evaluations()).isBetween(271L, 300L);
            assertThat(run(settings, 2).history()).isEqualTo(run.history());
        }
    }

    @Test
    void theHeldBackLossIsThatOfEntitiesWhichTheRunNeverSees() {
        Work work = Work.onThreads(1);
        Settings settings = PAPER.with(Setting.ELITE, "1").with(Setting.GENERATIONS, "10");
        Training run = run(settings.with(Setting.HELD_BACK_SHARE, "0.3"), 1);
        LabelledData.Split split = DATA.splitByEntity(0.3, 1, work);
        Model model = run.finish();

        assertThat(model.scorer())
                .isEqualTo(new Trainer(split.kept()).train(settings, work).scorer());
        assertThat(run.history().get(9).heldBackLoss())
                .isCloseTo(PlainCosine.loss(split.heldBack(), model.scorer().importance()), within(1e-12));
        assertThat(run(settings, 1).history()).allMatch(generation -> Double.isNaN(generation.heldBackLoss()));
    }

    @ParameterizedTest
    @EnumSource(names = {"EVIDENCE", "RULES"})
    void theOtherModelsHaveAHeldBackLossToo(ModelKind kind) {
        assertThat(run(Settings.of(kind).with(Setting.GENERATIONS, "3").with(Setting.HELD_BACK_SHARE, "0.3"), 1)
                        .history())
                .hasSize(3)
                .allMatch(generation -> generation.heldBackLoss() > 0 && generation.diversity() > 0);
    }

    @Test
    void refusesAHeldBackShareThatHoldsNoMatch() {
        assertThatThrownBy(() -> run(PAPER.with(Setting.HELD_BACK_SHARE, "0.001"), 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("held-back-share");
    }

    @Test
    void theEvidenceModelsHeldBackLossFollowsItsWeights() {
        Settings settings = Settings.defaults().with(Setting.GENERATIONS, "3").with(Setting.HELD_BACK_SHARE, "0.3");
        assertThat(run(settings, 1).history())
                .extracting(Generation::heldBackLoss)
                .doesNotHaveDuplicates();
    }

    @Test
    void namesTheChoicesThatChangeNothing() {
        assertThat(PAPER.with(Setting.OPTIMISER, "de")
                        .with(Setting.ELITE, "2")
                        .with(Setting.CROSSOVER, "arithmetic")
                        .idleChoices())
                .containsExactly("elite changes nothing unless optimiser is ga.");
        assertThat(Settings.defaults().with(Setting.FITNESS, "f1").idleChoices())
                .containsExactly("fitness changes nothing unless kind is cosine.");
    }
}
