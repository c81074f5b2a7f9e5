package likeness.spi;

import java.util.random.RandomGenerator;

/** Makes one child from two chromosomes of weights. */
public interface CrossoverOperator extends Operator {
    /**
     * The child's weights, as many as a parent has. Likeness clamps them to the model's range.
     *
     * @param alpha the setting {@code crossover-alpha}
     */
    double[] cross(double[] first, double[] second, double alpha, RandomGenerator random);
}
