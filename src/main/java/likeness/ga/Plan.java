package likeness.ga;

import likeness.work.InputException;

/**
 * How a population is bred, and for how long.
 *
 * @param population the size of the random start, and the most children that a generation has
 * @param generations counted from 1, the random start
 * @param evaluations a budget: no later generation starts that would overrun it
 * @param elite how many of the fittest join the children unchanged
 */
public record Plan(Selection selection, int population, int generations, long evaluations, int elite, long seed) {
    public static final int SMALLEST_POPULATION = 6;

    public Plan {
        if (population < SMALLEST_POPULATION) {
            throw new InputException(
                    "The population must be at least " + SMALLEST_POPULATION + ", not " + population + ".");
        }
        if (elite < 0 || elite > population) {
            throw new InputException(
                    "The elite must be from 0 to the population of " + population + ", not " + elite + ".");
        }
        if (evaluations < population) {
            throw new InputException("A budget of " + evaluations
                    + " evaluations does not cover the first generation's " + population + ".");
        }
    }
}
