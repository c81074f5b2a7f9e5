package likeness.learn.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import likeness.ga.Weights;
import likeness.work.Work;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class PenalisedLossTest {
    private static final Work WORK = Work.onThreads(1);
    private static final int PAIRS = 30;
    private static final int COLUMNS = 6;
    private static final double NUDGE = 1e-5;

    @Property(tries = 50, seed = "1")
    void theNewtonStepsGradientIsTheSlopeOfTheLoss(@ForAll long seed, @ForAll @DoubleRange(max = 10) double penalty) {
        Random random = new Random(seed);
        Examples examples = randomExamples(random);
        double[] centre = random.doubles(COLUMNS, -1, 1).toArray();
        double[] weights = random.doubles(COLUMNS, -3, 3).toArray();
        PenalisedLoss loss = new PenalisedLoss(examples, centre, penalty, WORK);
        // The loss is a mean over the pairs, while the step works on their sum.
        double pairs =
                IntStream.range(0, PAIRS).mapToDouble(i -> examples.counts()[i]).sum();

        double[] gradient = new NewtonCg(examples, centre, penalty, weights).gradient();

        for (int column = 0; column < COLUMNS; column++) {
            assertThat(gradient[column] / pairs).isCloseTo(centralDifference(loss, weights, column), within(1e-7));
        }
    }

    @Property(tries = 20, seed = "2")
    void aStartThatIsSurelyWrongEndsAtTheSameLoss(@ForAll long seed) {
        Random random = new Random(seed);
        double[] centre = random.doubles(COLUMNS, -30, 30).toArray();
        Examples examples = randomExamples(random);
        Arrays.fill(examples.counts(), 100);
        PenalisedLoss loss = new PenalisedLoss(examples, centre, 1, WORK);

        double[] losses = loss.measure(
                List.of(Weights.of(loss.minimise(centre)), Weights.of(loss.minimise(new double[COLUMNS]))));

        assertThat(losses[0]).isCloseTo(losses[1], withinPercentage(2));
    }

    private static double centralDifference(PenalisedLoss loss, double[] weights, int column) {
        double[] above = weights.clone();
        double[] below = weights.clone();
        above[column] += NUDGE;
        below[column] -= NUDGE;
        double[] losses = loss.measure(List.of(Weights.of(above), Weights.of(below)));
        return (losses[0] - losses[1]) / (2 * NUDGE);
    }

    /** Sparse rows with known and uncertain targets, of which some count for several pairs and some for none. */
    private static Examples randomExamples(Random random) {
        Examples.Row[] rows = new Examples.Row[PAIRS];
        float[] targets = new float[PAIRS];
        float[] counts = new float[PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            int[] columns = random.ints(3, 0, COLUMNS).distinct().toArray();
            float[] values = new float[columns.length];
            for (int at = 0; at < values.length; at++) {
                values[at] = random.nextFloat(-2, 2);
            }
            rows[i] = new Examples.Row(columns, values);
            targets[i] = random.nextBoolean() ? random.nextInt(2) : random.nextFloat();
            counts[i] = i % 4;
        }
        return new Examples(rows, IntStream.range(0, COLUMNS).toArray(), targets, counts);
    }
}
