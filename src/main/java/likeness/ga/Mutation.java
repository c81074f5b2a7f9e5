package likeness.ga;

import java.util.random.RandomGenerator;

/** How a mutating child's weights change. */
public enum Mutation implements Mutator {
    /** The paper's: each weight is multiplied by its own factor, uniform in [1 - rate, 1 + rate]. */
    MULTIPLY {
        @Override
        public Weights apply(Weights child, double rate, RandomGenerator random) {
            double[] genes = child.genes();
            for (int i = 0; i < genes.length; i++) {
                genes[i] *= 1 + rate * (2 * random.nextDouble() - 1);
            }
            return child;
        }
    },

    /**
     * Self-adaptive mutation, as in evolution strategies: the chromosome's step size changes by a log-normal factor,
     * and each weight then moves by its own normal draw, so it can change sign.
     */
    GAUSSIAN {
        @Override
        public Weights apply(Weights child, double rate, RandomGenerator random) {
            double[] genes = child.genes();
            double step = child.step() * Math.exp(STEP_DRIFT * random.nextGaussian());
            double deviation = rate * step / Math.sqrt(genes.length);
            for (int i = 0; i < genes.length; i++) {
                genes[i] += deviation * random.nextGaussian();
            }
            return new Weights(genes, step);
        }
    };

    private static final double STEP_DRIFT = 0.3;
}
