package likeness.ga;

/**
 * One line of a run's history.
 *
 * @param number counted from 1, the random start
 * @param evaluations all those made so far
 * @param best this generation's own best, which without an elite can be worse than an earlier one's
 * @param diversity see {@link Problem#diversity}; NaN in a run that an older version saved
 * @param heldBackLoss the log-loss of the generation's best on entities that the run does not see; NaN if it sees all
 */
public record Generation(
        int number, long evaluations, int population, double best, double mean, double diversity, double heldBackLoss) {
    public Generation withBest(double other) {
        return new Generation(number, evaluations, population, other, mean, diversity, heldBackLoss);
    }

    public Generation withHeldBackLoss(double loss) {
        return new Generation(number, evaluations, population, best, mean, diversity, loss);
    }

    /** Whether the search stood at the same point, whatever else was measured. */
    public boolean agreesWith(Generation other) {
        return evaluations == other.evaluations
                && population == other.population
                && best == other.best
                && mean == other.mean;
    }
}
