package likeness.ga;

/**
 * One line of a run's history.
 *
 * @param number counted from 1, the random start
 * @param evaluations all those made so far
 * @param best this generation's own best, which without an elite can be worse than an earlier one's
 */
public record Generation(int number, long evaluations, int population, double best, double mean) {}
