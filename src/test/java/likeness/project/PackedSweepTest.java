package likeness.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Optional;
import likeness.format.data.Sample;
import likeness.lab.sweep.Preset;
import likeness.lab.sweep.Sweep;
import likeness.lab.sweep.SweepPlan;
import likeness.lab.sweep.SweepResult;
import likeness.learn.ModelKind;
import likeness.learn.Setting;
import likeness.learn.Settings;
import likeness.learn.Trainer;
import likeness.work.InputException;
import likeness.work.Work;
import org.junit.jupiter.api.Test;

class PackedSweepTest {
    private static final Work WORK = Work.onThreads(2);

    private final SweepResult result = new Sweep(
                    new SweepPlan(
                            Settings.of(ModelKind.COSINE).with(Setting.GENERATIONS, "3"),
                            Preset.BOTH_FIGURES.plan().axes(),
                            2,
                            true,
                            true),
                    new Trainer(Sample.PAPER_TRAIN.load(WORK)),
                    Optional.empty())
            .run(WORK);

    @Test
    void keepsEveryDigit() {
        assertThat(PackedSweep.of(result).unpack()).usingRecursiveComparison().isEqualTo(result);
    }

    @Test
    void damageGetsAMessage() {
        byte[] cut = Arrays.copyOf(PackedSweep.of(result).gzippedJson(), 200);

        assertThatThrownBy(new PackedSweep(cut)::unpack)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }
}
