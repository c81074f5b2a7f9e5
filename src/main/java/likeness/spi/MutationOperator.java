package likeness.spi;

import java.util.random.RandomGenerator;

/** Mutates a child's weights. It is called with the chance {@code mutation-chance}. */
public interface MutationOperator extends Operator {
    /**
     * Changes the weights in place. Likeness clamps them to the model's range.
     *
     * @param rate the setting {@code mutation-rate}
     */
    void mutate(double[] weights, double rate, RandomGenerator random);
}
