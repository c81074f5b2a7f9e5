package likeness.truth;

import java.util.function.LongConsumer;
import likeness.pairs.DisjointSets;
import likeness.pairs.Pair;
import likeness.store.Dataset;
import likeness.work.InputException;

/** Which profiles of one {@link Dataset} match. */
public sealed interface Truth permits Entities, LabelledPairs {
    Answer answer(int a, int b);

    /** How many pairs are known to match. */
    long matches();

    /** How many pairs have an answer. */
    long known();

    /** Whether every pair of this many profiles has an answer. */
    default boolean isComplete(int profiles) {
        return known() == Pair.countAmong(profiles);
    }

    /** Gives each matching {@link Pair}. */
    void forEachMatch(LongConsumer action);

    /** The same answers after renumbering: profile {@code i} of the result is {@code profiles[i]} here. */
    Truth select(int[] profiles);

    /** The transitive closure of the matches. */
    default DisjointSets linked(int profiles) {
        DisjointSets sets = new DisjointSets(profiles);
        forEachMatch(pair -> sets.join(Pair.left(pair), Pair.right(pair)));
        return sets;
    }

    /** Refuses truth that nothing can be learned from or measured against. */
    default void requireBothClasses() {
        if (matches() == 0 || matches() == known()) {
            throw new InputException("The truth has one class only: " + (matches() == 0 ? "no pair" : "every pair")
                    + " in it is a match. Give both matching and different pairs.");
        }
    }
}
