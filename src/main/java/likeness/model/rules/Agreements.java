package likeness.model.rules;

import java.util.Arrays;
import likeness.pairs.Agreement;
import likeness.pairs.PairComparer;
import likeness.pairs.PreparedProfiles;
import likeness.profile.Pair;

/** Turns pairs into the rows that rules read. One serves one thread. */
public final class Agreements {
    private final PairComparer comparer;
    private final int labels;

    public Agreements(PreparedProfiles profiles) {
        comparer = new PairComparer(profiles);
        labels = profiles.dataset().labels().size();
    }

    /** For each label, the ordinal of the {@link Pair}'s {@link Agreement} on it. */
    public int[] of(long pair) {
        int[] codes = new int[labels];
        Arrays.fill(codes, Agreement.MISSING.ordinal());
        comparer.moveTo(Pair.left(pair), Pair.right(pair));
        while (comparer.nextLabel()) {
            codes[comparer.label()] = comparer.agreement().ordinal();
        }
        return codes;
    }
}
