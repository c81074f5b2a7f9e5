package likeness.learn.rules;

import java.util.stream.IntStream;

/**
 * Minimum description length: the best list takes the fewest bits to write down, counting both its rules and the
 * classes that they leave unexplained.
 */
final class Bits {
    private static final double PER_RULE = 3;
    /** Below 1 because many different rules say the same, so naming any one of them takes fewer bits. */
    private static final double CONDITION_SHARE = 0.5;

    private static final int OTHERS_PER_DOUBTFUL = 3;
    private static final double LN_2 = StrictMath.log(2);
    private static final double[] N_LOG_N = IntStream.range(0, 1 << 13)
            .mapToDouble(n -> n == 0 ? 0 : n * log2(n))
            .toArray();

    private Bits() {}

    static double ofRule(Rule rule, Alphabet alphabet) {
        double bits = 0;
        for (int attribute : rule.conditions()) {
            bits += log2(alphabet.attributes() * alphabet.size(attribute));
        }
        return PER_RULE + CONDITION_SHARE * bits;
    }

    /**
     * The bits needed to name the class of each of these samples: their number times the entropy.
     *
     * @param mayBeAnything if false, the samples are charged as though at least three in four were of class 0
     */
    static double ofClasses(int[] counts, boolean mayBeAnything) {
        int others = 0;
        double bits = 0;
        for (int outcome = 1; outcome < counts.length; outcome++) {
            others += counts[outcome];
            bits -= nLogN(counts[outcome]);
        }
        int first = mayBeAnything ? counts[0] : Math.max(counts[0], OTHERS_PER_DOUBTFUL * others);
        return bits + nLogN(first + others) - nLogN(first);
    }

    private static double nLogN(int n) {
        return n < N_LOG_N.length ? N_LOG_N[n] : n * log2(n);
    }

    static double log2(int n) {
        return StrictMath.log(n) / LN_2;
    }
}
