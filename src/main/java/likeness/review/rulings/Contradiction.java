package likeness.review.rulings;

import java.util.List;
import likeness.pairs.Pair;

/**
 * Earlier answers that together say the opposite of a new one.
 *
 * @param oldest the {@link Pair} among them whose answer is taken back if the new one stands
 */
public record Contradiction(List<Long> earlier, long oldest) {}
