package likeness.cluster;

import java.util.Arrays;
import java.util.function.LongPredicate;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;

/**
 * The answers that bind the clusters whatever the scores.
 *
 * @param same must-link constraints: {@link Pair}s that share a cluster
 * @param different cannot-link constraints: pairs that never do
 */
public record Constraints(long[] same, long[] different) {
    public static final Constraints NONE = new Constraints(new long[0], new long[0]);

    /** Binds the clusters to every answer. */
    public static Constraints of(LabelledPairs answers) {
        LongPredicate isSame = pair -> answers.answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME;
        return new Constraints(
                Arrays.stream(answers.pairs()).filter(isSame).toArray(),
                Arrays.stream(answers.pairs()).filter(isSame.negate()).toArray());
    }

    public boolean isEmpty() {
        return same.length == 0 && different.length == 0;
    }

    public boolean saysTheSameAs(Constraints other) {
        return Arrays.equals(same, other.same) && Arrays.equals(different, other.different);
    }
}
