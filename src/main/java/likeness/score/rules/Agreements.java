package likeness.score.rules;

import java.util.Arrays;
import likeness.compare.Agreement;
import likeness.compare.EncodedProfiles;
import likeness.compare.PairComparer;
import likeness.pairs.Pair;

/** Turns pairs into the rows that rules read. It is not thread-safe. */
public final class Agreements {
    private final PairComparer comparer;
    private final int fields;

    public Agreements(EncodedProfiles profiles) {
        comparer = new PairComparer(profiles);
        fields = profiles.dataset().fields().size();
    }

    /** For each field, the ordinal of the {@link Pair}'s {@link Agreement} on it. */
    public int[] of(long pair) {
        int[] codes = new int[fields];
        Arrays.fill(codes, Agreement.MISSING.ordinal());
        comparer.moveTo(Pair.left(pair), Pair.right(pair));
        while (comparer.nextField()) {
            codes[comparer.field()] = comparer.agreement().ordinal();
        }
        return codes;
    }
}
