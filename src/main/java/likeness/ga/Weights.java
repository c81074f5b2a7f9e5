package likeness.ga;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A chromosome of real numbers. The array is never changed.
 *
 * @param step scales a Gaussian mutation, and evolves with the genes
 */
public record Weights(double[] genes, double step) {
    public static Weights of(double[] genes) {
        return new Weights(genes, 1);
    }

    public static List<double[]> genesOf(List<Weights> population) {
        return population.stream().map(Weights::genes).toList();
    }

    public static Weights uniform(int size, double low, double high, RandomGenerator random) {
        double[] genes = new double[size];
        Arrays.setAll(genes, i -> random.nextDouble(low, high));
        return of(genes);
    }

    /** The standard deviation of a gene within the population, as the root mean square over the genes. */
    static double spread(List<Weights> population) {
        double[] means = new double[population.get(0).genes.length];
        for (Weights member : population) {
            for (int i = 0; i < means.length; i++) {
                means[i] += member.genes[i];
            }
        }
        Arrays.setAll(means, i -> means[i] / population.size());
        double squares = 0;
        for (Weights member : population) {
            for (int i = 0; i < means.length; i++) {
                squares += (member.genes[i] - means[i]) * (member.genes[i] - means[i]);
            }
        }
        return Math.sqrt(squares / population.size() / Math.max(1, means.length));
    }
}
