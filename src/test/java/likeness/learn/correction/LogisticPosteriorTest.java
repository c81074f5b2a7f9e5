package likeness.learn.correction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import likeness.pairs.Logistic;
import likeness.score.evidence.Tuning;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogisticPosteriorTest {
    private static List<LogisticPosterior.Observation> answers(int count, double offset, boolean isMatch) {
        return Collections.nCopies(count, new LogisticPosterior.Observation(offset, new double[] {1}, isMatch));
    }

    @Property(tries = 20, seed = "1")
    void theFactorSolvesItsMatrix(@ForAll long seed) {
        Random random = new Random(seed);
        double[][] rows = Stream.generate(() -> random.doubles(7, -1, 1).toArray())
                .limit(5)
                .toArray(double[][]::new);
        double[][] matrix = new double[5][5];
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 5; column++) {
                matrix[row][column] = Cholesky.dot(rows[row], rows[column], 7);
            }
        }
        double[] x = random.doubles(5).toArray();
        double[] product = Arrays.stream(matrix)
                .mapToDouble(row -> Cholesky.dot(row, x, 5))
                .toArray();

        Cholesky factor = new Cholesky(matrix);

        assertThat(factor.backward(factor.forward(product))).containsExactly(x, within(1e-8));
    }

    @Test
    void withOneWeightItAgreesWithTheIntegral() {
        List<LogisticPosterior.Observation> answers = Stream.concat(
                        answers(9, 0, true).stream(), answers(4, 0, false).stream())
                .toList();
        double evidence = 0;
        double moment = 0;
        for (double weight = -8; weight < 8; weight += 0.01) {
            double yes = Tuning.SLIP + (1 - 2 * Tuning.SLIP) * Logistic.of(weight);
            double mass = 0.01
                    * Math.exp(-weight * weight / 2)
                    / Math.sqrt(2 * Math.PI)
                    * Math.pow(yes, 9)
                    * Math.pow(1 - yes, 4);
            evidence += mass;
            moment += mass * weight;
        }

        LogisticPosterior posterior = LogisticPosterior.fit(answers, 1, 1);

        assertThat(posterior.mean()[0]).isCloseTo(moment / evidence, within(0.06));
        assertThat(posterior.logEvidence()).isCloseTo(Math.log(evidence), within(0.1));
    }

    @Test
    void oneAnswerAgainstASureScoreIsASlipAndSeveralAreNot() {
        assertThat(LogisticPosterior.fit(answers(1, -7, true), 1, 1).mean()[0]).isLessThan(0.5);
        assertThat(LogisticPosterior.fit(answers(5, -7, true), 1, 4).mean()[0]).isGreaterThan(7);
    }
}
