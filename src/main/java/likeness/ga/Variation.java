package likeness.ga;

import java.util.List;
import java.util.random.RandomGenerator;

/** Crossover and mutation for one kind of chromosome. */
public interface Variation<C> {
    int childrenPerMating();

    /** The two parents' children, already mutated. */
    List<C> mate(C first, C second, RandomGenerator random);
}
