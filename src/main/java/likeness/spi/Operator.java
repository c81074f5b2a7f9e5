package likeness.spi;

/**
 * A researcher's own operator for the genetic algorithm. Implement {@link SelectionOperator}, {@link CrossoverOperator} or
 * {@link MutationOperator} in a public class with a public constructor of no arguments, and list that class in the jar's
 * {@code META-INF/services/likeness.spi.Operator}.
 *
 * <p>Each run makes an instance of its own and calls it from one thread at a time, so it may keep state. Runs repeat
 * exactly if it draws only from the generator that it is given.
 */
public interface Operator {
    /** Small letters, digits and dashes. Settings call the operator {@code plugin-} and this name. */
    String name();
}
