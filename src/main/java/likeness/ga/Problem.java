package likeness.ga;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** What is being evolved: how a chromosome starts, and how good each one is. */
public interface Problem<C> {
    Goal goal();

    C random(RandomGenerator random);

    /** So many random chromosomes, in a list that the caller may change. */
    default List<C> random(int count, RandomGenerator random) {
        List<C> drawn = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            drawn.add(random(random));
        }
        return drawn;
    }

    /** How far the chromosomes lie apart: 0 if all are the same. */
    double diversity(List<C> population);

    /** The loss or strength of every chromosome, measured together so that the work can be shared. */
    double[] measure(List<C> population);
}
