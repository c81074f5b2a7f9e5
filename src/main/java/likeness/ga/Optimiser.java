package likeness.ga;

import java.util.List;
import java.util.random.RandomGenerator;

/** How one generation leads to the next. {@link Evolution} does the measuring. An optimiser serves one run. */
public interface Optimiser<C> {
    /** The chromosomes to measure next, in a list that the caller may change. */
    List<C> offspring(Population<C> generation, RandomGenerator random);

    /** The next generation, once the offspring are measured. */
    default Population<C> survivors(Population<C> parents, Population<C> offspring) {
        return offspring;
    }
}
