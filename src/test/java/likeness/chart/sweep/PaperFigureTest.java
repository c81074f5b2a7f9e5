package likeness.chart.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import likeness.chart.plot.Plot;
import likeness.format.data.Sample;
import likeness.ga.Generation;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Ranking;
import likeness.lab.sweep.Sweep;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class PaperFigureTest {
    private static final Work WORK = Work.onThreads(2);

    private final Trainer trainer = new Trainer(Sample.PAPER_TRAIN.load(WORK));
    private final Settings brief = Preset.FIGURE_2.plan().base().with(Setting.GENERATIONS, "12");

    private Optional<Plot> plot(Settings base) {
        SweepPlan plan = new SweepPlan(base, Preset.FIGURE_2.plan().axes(), 1, false, false);
        SweepResult result = new Sweep(plan, trainer, Optional.empty()).run(WORK);
        return PaperFigure.plot(Ranking.of(result, Preset.MEASURE, OptionalDouble.empty()), false);
    }

    @Test
    void plotsEachGenerationsBestEvenWhereItGetsWorse() {
        List<Double> wheel = trainer.start(brief.with(Setting.SELECTION, "wheel"), WORK).runToEnd().history().stream()
                .map(Generation::best)
                .toList();
        Plot plot = plot(brief).orElseThrow();

        assertThat(wheel)
                .isNotEqualTo(wheel.stream().sorted(Comparator.reverseOrder()).toList());
        assertThat(plot.numbers().rows())
                .filteredOn(row -> row.get(0).equals("Wheel"))
                .map(row -> (Double) row.get(3))
                .isEqualTo(wheel);
        assertThat(plot.caption().subtitle()).contains("Mc 0.1", "Mr 0.8", "population 2N", "generations 12", "1 seed");
    }

    @Test
    void anotherMutationChanceIsNoFigureOfThePaper() {
        assertThat(plot(brief.with(Setting.MUTATION_CHANCE, "0.5"))).isEmpty();
    }
}
