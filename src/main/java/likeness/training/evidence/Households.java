package likeness.training.evidence;

import java.util.stream.IntStream;

/**
 * Tells relatives, who share an address and are not the same, from copies. They show as a name and one more label that
 * clash together in pairs that otherwise look alike, which mistakes in copying do not bring about.
 *
 * @param personal the bits of those two labels, or 0 if there is no sign of relatives
 */
record Households(Resemblance resemblance, long personal) {
    private static final float ALIKE = 0.45f;
    private static final int MOST_PAIRS = 100_000;
    private static final double TOGETHER = 0.7;

    /** A move makes two labels clash together too, so the pattern must be common, unless it is in a birth date. */
    private static final double COMMON = 0.25;

    private static final int FEWEST_PAIRS = 10;
    private static final double COMMON_IN_BIRTH_DATES = 0.02;
    private static final int FEWEST_IN_BIRTH_DATES = 2;
    private static final int LIFT_IN_BIRTH_DATES = 4;
    private static final double TOGETHER_IN_BIRTH_DATES = 0.4;

    private static final double UNSURE = 0.4;
    private static final double MOVED = 0.95;
    private static final int BEYOND_CHANCE = 3;

    static Households find(Resemblance resemblance, LabelShapes shapes, int labelCount) {
        int[] alike = IntStream.range(0, resemblance.scores().length)
                .filter(i -> resemblance.scores()[i] >= ALIKE
                        && Long.bitCount(resemblance.agreements()[i]) >= 2)
                .limit(MOST_PAIRS)
                .toArray();
        long best = 0;
        long strongest = 0;
        for (int first = 0; first < Math.min(labelCount, Long.SIZE); first++) {
            for (int second = 0; second < first; second++) {
                long labels = 1L << first | 1L << second;
                long strength = (labels & shapes.wordy()) == 0
                        ? 0
                        : strength(resemblance, alike, labels, labels & shapes.birthDates());
                if (strength > strongest) {
                    strongest = strength;
                    best = labels;
                }
            }
        }
        return new Households(resemblance, best);
    }

    /** Whether the pair at the index agrees on a personal label, and clashes on none. */
    boolean mayBeSure(int index) {
        return personal == 0 || (agrees(index) && !clashes(index));
    }

    /** The pair's chance of a match, given the one that its resemblance alone suggests. */
    double correct(int index, double chance) {
        long agreements = resemblance.agreements()[index];
        if (personal != 0 && (agreements & personal) == personal && resemblance.equalLabels()[index] >= BEYOND_CHANCE) {
            // What tells relatives apart also finds someone at a new address, however little else agrees.
            return Math.max(chance, MOVED);
        }
        return mayBeSure(index) ? chance : agrees(index) == clashes(index) ? Math.min(chance, UNSURE) : 0;
    }

    private boolean agrees(int index) {
        return (resemblance.agreements()[index] & personal) != 0;
    }

    private boolean clashes(int index) {
        return (resemblance.clashes()[index] & personal) != 0;
    }

    /** How many pairs show the pattern in these two labels, with any in birth dates above the rest; 0 if too few do. */
    private static long strength(Resemblance resemblance, int[] alike, long labels, long birthDate) {
        int compared = 0;
        int both = 0;
        int dateAlone = 0;
        int otherAlone = 0;
        for (int i : alike) {
            long clashes = resemblance.clashes()[i] & labels;
            if (((resemblance.agreements()[i] & labels) | clashes) == labels) {
                compared++;
                both += clashes == labels ? 1 : 0;
                dateAlone += clashes != 0 && clashes == birthDate ? 1 : 0;
                otherAlone += clashes != 0 && clashes != labels && clashes != birthDate ? 1 : 0;
            }
        }
        if (3 * compared < alike.length) {
            return 0;
        }
        if (birthDate == 0) {
            return both >= Math.max(FEWEST_PAIRS, COMMON * compared) && both >= TOGETHER * (both + otherAlone)
                    ? both
                    : 0;
        }
        // Nicknames and marriages change a name alone, so it need only clash far more often where the date does.
        double whereDateAgrees = (double) otherAlone / (compared - both - dateAlone + FEWEST_PAIRS);
        double needed = Math.max(TOGETHER_IN_BIRTH_DATES, LIFT_IN_BIRTH_DATES * whereDateAgrees) * (both + dateAlone);
        return both >= Math.max(needed, Math.max(FEWEST_IN_BIRTH_DATES, COMMON_IN_BIRTH_DATES * compared))
                ? both + MOST_PAIRS
                : 0;
    }
}
