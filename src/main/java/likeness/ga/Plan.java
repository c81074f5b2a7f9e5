package likeness.ga;

import likeness.work.InputException;

/**
 * How a run starts, and how long it lasts.
 *
 * @param population the size of the random start
 * @param generations counted from 1, the random start
 * @param evaluations a budget: no later generation starts that would overrun it
 */
public record Plan(int population, int generations, long evaluations, long seed) {
    public static final int SMALLEST_POPULATION = 6;

    public Plan {
        if (population < SMALLEST_POPULATION) {
            throw new InputException(
                    "The population must be at least " + SMALLEST_POPULATION + ", not " + population + ".");
        }
        if (evaluations < population) {
            throw new InputException("A budget of " + evaluations
                    + " evaluations does not cover the first generation's " + population + ".");
        }
    }
}
