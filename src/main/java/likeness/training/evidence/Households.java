package likeness.training.evidence;

import java.util.stream.IntStream;

/**
 * Finds out whether a list holds relatives: profiles that share an address, say, and are not the same. They show as two
 * labels that clash together in many of the pairs that otherwise look alike, which mistakes in copying do not bring about.
 */
final class Households {
    private static final float ALIKE = 0.45f;
    private static final int MOST_PAIRS = 100_000;
    private static final int FEWEST_PAIRS = 10;
    private static final double COMMON = 0.25;
    private static final double TOGETHER = 0.7;

    private Households() {}

    /** The bits of the two labels that tell relatives apart, or 0 if there is no sign of any. */
    static long personalLabels(Resemblance resemblance, int labelCount) {
        int[] alike = IntStream.range(0, resemblance.scores().length)
                .filter(i -> resemblance.scores()[i] >= ALIKE
                        && Long.bitCount(resemblance.agreements()[i]) >= 2)
                .limit(MOST_PAIRS)
                .toArray();
        long best = 0;
        long most = 0;
        for (int first = 0; first < Math.min(labelCount, Long.SIZE); first++) {
            for (int second = 0; second < first; second++) {
                long labels = 1L << first | 1L << second;
                int relatives = relatives(resemblance, alike, labels);
                if (relatives > most) {
                    most = relatives;
                    best = labels;
                }
            }
        }
        return best;
    }

    private static int relatives(Resemblance resemblance, int[] alike, long labels) {
        int[] byClashes = new int[3];
        for (int i : alike) {
            if (((resemblance.agreements()[i] | resemblance.clashes()[i]) & labels) == labels) {
                byClashes[Long.bitCount(resemblance.clashes()[i] & labels)]++;
            }
        }
        int compared = byClashes[0] + byClashes[1] + byClashes[2];
        boolean isPattern = byClashes[2] >= Math.max(FEWEST_PAIRS, COMMON * compared)
                && byClashes[2] >= TOGETHER * (byClashes[1] + byClashes[2])
                && 3 * compared >= alike.length;
        return isPattern ? byClashes[2] : 0;
    }
}
