package likeness.ga;

import java.util.List;
import java.util.random.RandomGenerator;

/** What is being evolved: how a chromosome starts, and how good each one is. */
public interface Problem<C> {
    Goal goal();

    C random(RandomGenerator random);

    /** The loss or strength of every chromosome, measured together so that the work can be shared. */
    double[] measure(List<C> population);
}
