package likeness.score.network;

import static likeness.score.network.Network.WIDTH;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Fits a {@link Network} by AdamW (Loshchilov and Hutter 2019), with a rate that falls in a straight line to 0. */
public final class NetworkTrainer {
    private static final int LESSONS_PER_STEP = 12;
    private static final int EXAMPLES_PER_LESSON = 40;
    private static final double RATE = 0.005;
    private static final double DECAY = 0.1;
    private static final double JITTER = 0.22;
    private static final int WARM_UP_STEPS = 100;
    private static final double LONGEST_GRADIENT = 2;

    /**
     * Examples that share their descriptors.
     *
     * @param share how often it is drawn, against the others
     */
    public record Lesson(float[][] descriptors, List<Example> examples, double share) {}

    private final Network network;
    private final SplittableRandom random;
    private final float[] gradient;
    private final float[] momentum;
    private final float[] variance;
    private double usualLength;

    private NetworkTrainer(Network.Shape shape, long seed) {
        network = new Network(shape);
        random = new SplittableRandom(seed);
        gradient = new float[network.weights.length];
        momentum = new float[gradient.length];
        variance = new float[gradient.length];
        for (int i = 0; i < gradient.length; i++) {
            int row = i / WIDTH;
            network.weights[i] = (float) (random.nextGaussian() * (row >= Network.INPUTS ? 0.2 : 0.05));
        }
    }

    public static Network fit(Network.Shape shape, List<Lesson> lessons, int steps, long seed) {
        NetworkTrainer trainer = new NetworkTrainer(shape, seed);
        double[] upTo = new double[lessons.size()];
        Arrays.setAll(upTo, i -> lessons.get(i).share() + (i == 0 ? 0 : upTo[i - 1]));
        for (int step = 1; step <= steps; step++) {
            for (int i = 0; i < LESSONS_PER_STEP; i++) {
                int found = Arrays.binarySearch(upTo, trainer.random.nextDouble(upTo[upTo.length - 1]));
                trainer.study(lessons.get(found < 0 ? -found - 1 : found));
            }
            trainer.move(step, RATE * Math.min((double) step / WARM_UP_STEPS, 1 - (double) step / (steps + 1)));
        }
        return trainer.network;
    }

    private void study(Lesson lesson) {
        Backpropagation pass = new Backpropagation(network, jittered(lesson.descriptors()), gradient);
        for (int i = 0; i < EXAMPLES_PER_LESSON; i++) {
            pass.add(lesson.examples().get(random.nextInt(lesson.examples().size())));
        }
        pass.finish();
    }

    /** Exact descriptors would let the network know each lesson by heart. */
    private float[][] jittered(float[][] descriptors) {
        float[][] jittered = new float[descriptors.length][];
        for (int member = 0; member < jittered.length; member++) {
            jittered[member] = descriptors[member].clone();
            for (int i = 0; i < jittered[member].length; i++) {
                if (jittered[member][i] != 0) {
                    jittered[member][i] += (float) (JITTER * (2 * random.nextDouble() - 1));
                }
            }
        }
        return jittered;
    }

    private void move(int step, double rate) {
        double squares = 0;
        for (float slope : gradient) {
            squares += slope * slope;
        }
        // A rare example that stands for hundreds must not throw the weights off.
        double length = Math.sqrt(squares);
        usualLength = step == 1 ? length : 0.98 * usualLength + 0.02 * length;
        float clip = (float) Math.min(1, LONGEST_GRADIENT * usualLength / (length + 1e-12));
        float pace = (float) (rate * Math.sqrt(1 - Math.pow(0.995, step)) / (1 - Math.pow(0.9, step)));
        float kept = (float) (1 - rate * DECAY);
        float[] weights = network.weights;
        for (int i = 0; i < weights.length; i++) {
            // The tiny term keeps idle weights' sums out of the slow subnormal range.
            float slope = clip * gradient[i] + 1e-12f;
            momentum[i] = 0.9f * momentum[i] + 0.1f * slope;
            variance[i] = 0.995f * variance[i] + 0.005f * slope * slope;
            weights[i] = kept * weights[i] - pace * momentum[i] / ((float) Math.sqrt(variance[i]) + 1e-4f);
            gradient[i] = 0;
        }
    }
}
