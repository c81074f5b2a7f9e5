package likeness.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;

/**
 * What the user has ruled, which binds the clusters whatever the scores.
 *
 * @param same must-link constraints: {@link Pair}s that share a cluster
 * @param different cannot-link constraints: pairs that never do
 * @param mustAgree fields on which two profiles of one cluster never differ, unless ruled the same
 */
public record Constraints(long[] same, long[] different, List<String> mustAgree) {
    public static final Constraints NONE = new Constraints(new long[0], new long[0], List.of());

    /** Binds the clusters to every answer. */
    public static Constraints of(LabelledPairs answers) {
        LongPredicate isSame = pair -> answers.answer(Pair.left(pair), Pair.right(pair)) == Answer.SAME;
        return new Constraints(
                Arrays.stream(answers.pairs()).filter(isSame).toArray(),
                Arrays.stream(answers.pairs()).filter(isSame.negate()).toArray(),
                List.of());
    }

    public boolean isEmpty() {
        return same.length == 0 && different.length == 0 && mustAgree.isEmpty();
    }

    public boolean saysTheSameAs(Constraints other) {
        return Arrays.equals(same, other.same)
                && Arrays.equals(different, other.different)
                && mustAgree.equals(other.mustAgree);
    }
}
