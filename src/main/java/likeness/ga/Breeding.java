package likeness.ga;

/** A run of the genetic algorithm as its caller steps it, whatever its chromosomes are. */
public interface Breeding {
    boolean isDone();

    /** Makes one generation. */
    Generation step();

    /** Whether a generation's best and mean are losses or strengths. */
    Goal goal();
}
