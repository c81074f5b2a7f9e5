package likeness.ga;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Makes one child's genes from two parents', which it leaves as they are. */
public interface Crossover {
    double[] cross(double[] first, double[] second, RandomGenerator random);

    /** The paper's: each gene is alpha of the first parent's, and the rest of the second's. */
    static Crossover arithmetic(double alpha) {
        return (first, second, random) -> {
            double[] child = new double[first.length];
            for (int i = 0; i < child.length; i++) {
                child[i] = alpha * first[i] + (1 - alpha) * second[i];
            }
            return child;
        };
    }

    /** Syswerda's uniform crossover (1989), with Spears and De Jong's bias: the chance that a gene is the first parent's. */
    static Crossover uniform(double bias) {
        return (first, second, random) -> {
            double[] child = new double[first.length];
            Arrays.setAll(child, i -> random.nextDouble() < bias ? first[i] : second[i]);
            return child;
        };
    }

    /**
     * Eshelman and Schaffer's BLX-alpha (1993): each gene is uniform in the interval between the parents', widened at
     * both ends by alpha times its length.
     */
    static Crossover blend(double alpha) {
        return (first, second, random) -> {
            double[] child = new double[first.length];
            Arrays.setAll(
                    child, i -> first[i] + ((1 + 2 * alpha) * random.nextDouble() - alpha) * (second[i] - first[i]));
            return child;
        };
    }
}
