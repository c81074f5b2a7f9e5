package likeness.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import likeness.ga.Generation;
import likeness.score.cosine.PlainCosine;
import likeness.score.cosine.RandomProfiles;
import likeness.truth.LabelledData;
import likeness.work.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
}
