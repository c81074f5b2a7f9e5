package likeness.score.network;

/**
 * One input set with its right answer.
 *
 * @param offset log-odds to which the network's output is added
 * @param target 1 or 0
 */
public record Example(InputSet inputs, float offset, float target, float weight) {}
