package likeness.score;

import java.util.Optional;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.work.Work;

/** A model applied to one dataset. Safe to use from any thread. */
public interface Scoring {
    /** The pairs that were compared. Any other pair counts as scoring 0. */
    ScoredPairs links();

    /** Scores any {@link Pair}s, in the order given. A pair among the links gets the score it has there. */
    double[] score(long[] pairs, Work work);

    Explanation explain(int a, int b);

    /** The two profiles as vectors, the first on the left. Only the cosine model has any. */
    default Optional<VectorTable> vectors(int left, int right) {
        return Optional.empty();
    }

    /** Whether a pair outside the links is known to score 0, as opposed to never having been looked at. */
    boolean isExhaustive();

    /**
     * Whether identical profiles are among the links, and their score is to decide: two rows that hold only a town are
     * not one person. Under a model that cannot tell, identical profiles always join.
     */
    default boolean judgesCopies() {
        return false;
    }
}
