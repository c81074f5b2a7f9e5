package likeness.ga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;

class CrossoverTest {
    private static final int GENES = 20_000;

    private static double[] child(Crossover crossover, double first, double second) {
        return crossover.cross(
                DoubleStream.generate(() -> first).limit(GENES).toArray(),
                DoubleStream.generate(() -> second).limit(GENES).toArray(),
                new SplittableRandom(1));
    }

    @Test
    void uniformTakesEachGeneWholeFromTheFirstParentWithTheBias() {
        double[] child = child(Crossover.uniform(0.7), 1, 0);
        assertThat(child).containsOnly(0, 1);
        assertThat(Arrays.stream(child).average().orElseThrow()).isCloseTo(0.7, within(0.01));
    }

    @Test
    void blendIsUniformOnTheParentsIntervalWidenedAtBothEnds() {
        double[] child = child(Crossover.blend(0.5), 0.6, 0.4);
        assertThat(Arrays.stream(child)).allMatch(gene -> gene >= 0.3 && gene <= 0.7);
        assertThat(KolmogorovSmirnovTest.withDefaults()
                        .test(child, gene -> (gene - 0.3) / 0.4)
                        .getPValue())
                .isGreaterThan(0.01);
    }
}
