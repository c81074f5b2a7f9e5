package likeness.lab.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are SciPy 1.17's; for the corrected test, its t distribution in Nadeau and Bengio's formula. */
class IntervalsTest {
    private static final double[] LEADS = {.012, .031, -.004, .02, .017, .009, .026, -.001, .015};

    @ParameterizedTest
    @CsvSource({
        "0, 0.006732724255558307, 0.005053849305176399, 0.02272392847260138",
        "0.5, 0.16074945095614843, -0.006831115562165559, 0.03460889333994334"
    })
    void overlapWidensStudentsInterval(double overlap, double p, double low, double high) {
        ResampledMean mean = ResampledMean.of(LEADS, overlap);

        assertThat(mean.p()).isCloseTo(p, within(1e-12));
        assertThat(mean.interval().low()).isCloseTo(low, within(1e-9));
        assertThat(mean.interval().high()).isCloseTo(high, within(1e-9));
    }

    @Test
    void valuesWithNoSpreadShowOnlyWhatTheirSignsDo() {
        assertThat(ResampledMean.ofDifferences(new double[] {0.3, 0.2, 0.8}, new double[] {0.2, 0.1, 0.7}, 0.5)
                        .p())
                .isEqualTo(0.25);
        assertThat(ResampledMean.of(new double[] {1}, 0.5).p()).isEqualTo(1);
        assertThat(ResampledMean.of(new double[] {1}, 0.5).interval().hasEnds()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5, NaN, NaN", "6, 1, 6", "9, 2, 8", "30, 10, 21"})
    void aMedianLiesBetweenTwoOrderStatistics(int count, double low, double high) {
        assertThat(ConfidenceInterval.ofMedian(
                        IntStream.rangeClosed(1, count).asDoubleStream().toArray()))
                .isEqualTo(new ConfidenceInterval((count + 1) / 2.0, low, high));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 6, 0.8001519460592181, 0.00023856345402861745",
        "4, 14, 1.253559147117606, 0.011350272884416257",
        "5, 6, 2.490105924516947, 0.46964429230856153",
        "10, 30, 2.47316521815095, 0.6561942117557535"
    })
    void nemenyiFollowsTheStudentizedRange(int samples, int blocks, double critical, double pOfGap) {
        Nemenyi test = new Nemenyi(samples, blocks);

        assertThat(test.criticalDifference(0.05)).isCloseTo(critical, within(1e-9));
        assertThat(test.p(1.5)).isCloseTo(pOfGap, within(1e-9));
    }
}
