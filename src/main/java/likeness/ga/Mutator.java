package likeness.ga;

import java.util.random.RandomGenerator;

/** A mutation of weights: one of {@link Mutation}, or a researcher's own. */
public interface Mutator {
    /** Changes the newborn child's genes in place, and gives the child with its new step size. */
    Weights apply(Weights child, double rate, RandomGenerator random);
}
