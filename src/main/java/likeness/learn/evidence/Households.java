package likeness.learn.evidence;

import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Tells relatives, who share an address and are not the same, from copies. They show as a name and one more field that
 * clash together in pairs that otherwise look alike, which mistakes in copying do not bring about.
 *
 * @param personal the bits of those two fields, or 0 if there is no sign of relatives
 * @param lasting those of them that a person keeps, as opposed to an email address
 */
record Households(Resemblance resemblance, long personal, long lasting) {
    private static final float ALIKE = 0.45f;
    private static final int MOST_PAIRS = 100_000;

    /** A move makes two fields clash together too, so in fields of no known kind the pattern must be strong and common. */
    private static final double COMMON = 0.25;

    private static final double TOGETHER = 0.7;
    private static final int FEWEST_PAIRS = 10;

    /** A move changes no birth date or email address, so there a trace is enough. */
    private static final double TRACE = 0.02;

    private static final double TOGETHER_IN_TRACE = 0.4;
    private static final int FEWEST_IN_TRACE = 2;
    private static final int LIFT = 4;

    private static final double UNSURE = 0.4;
    private static final double MOVED = 0.95;
    private static final int BEYOND_CHANCE = 3;

    static Households find(Resemblance resemblance, FieldShapes shapes, int fieldCount) {
        int[] alike = IntStream.range(0, resemblance.scores().length)
                .filter(i -> resemblance.scores()[i] >= ALIKE
                        && Long.bitCount(resemblance.agreements()[i]) >= 2)
                .limit(MOST_PAIRS)
                .toArray();
        long all = -1L >>> Math.max(0, Long.SIZE - fieldCount);
        long personal = strongest(resemblance, alike, shapes.wordy(), shapes.birthDates(), Households::isTrace);
        if (personal == 0) {
            personal = strongest(resemblance, alike, shapes.wordy(), shapes.emails(), Households::isTrace);
        }
        if (personal == 0) {
            personal = strongest(resemblance, alike, shapes.wordy(), all, Households::isCommon);
        }
        return new Households(resemblance, personal, personal & ~shapes.emails());
    }

    /** Whether the pair at the index agrees on a personal field, and clashes on no lasting one. */
    boolean mayBeSure(int index) {
        return personal == 0 || (agrees(index) && !clashes(index));
    }

    /** The pair's chance of a match, given the one that its resemblance alone suggests. */
    double correct(int index, double chance) {
        long agreements = resemblance.agreements()[index];
        if (personal != 0 && (agreements & personal) == personal && resemblance.equalFields()[index] >= BEYOND_CHANCE) {
            // What tells relatives apart also finds someone at a new address, however little else agrees.
            return Math.max(chance, MOVED);
        }
        return mayBeSure(index) ? chance : agrees(index) == clashes(index) ? Math.min(chance, UNSURE) : 0;
    }

    private boolean agrees(int index) {
        return (resemblance.agreements()[index] & personal) != 0;
    }

    private boolean clashes(int index) {
        return (resemblance.clashes()[index] & lasting) != 0;
    }

    /** The bits of the name and the other field that clash together in most pairs, among those that show the pattern. */
    private static long strongest(
            Resemblance resemblance, int[] alike, long names, long others, Predicate<Clashes> isPattern) {
        long best = 0;
        int most = 0;
        for (long namesLeft = names; namesLeft != 0; namesLeft &= namesLeft - 1) {
            long name = Long.lowestOneBit(namesLeft);
            for (long othersLeft = others & ~name; othersLeft != 0; othersLeft &= othersLeft - 1) {
                long other = Long.lowestOneBit(othersLeft);
                Clashes clashes = Clashes.count(resemblance, alike, name, other);
                if (clashes.both() > most && 3 * clashes.compared() >= alike.length && isPattern.test(clashes)) {
                    most = clashes.both();
                    best = name | other;
                }
            }
        }
        return best;
    }

    private static boolean isCommon(Clashes clashes) {
        return clashes.both() >= Math.max(FEWEST_PAIRS, COMMON * clashes.compared())
                && clashes.both() >= TOGETHER * (clashes.compared() - clashes.neither());
    }

    /** Nicknames and marriages change a name alone, so it need only clash far more often where the other field does. */
    private static boolean isTrace(Clashes clashes) {
        double whereOtherAgrees =
                (double) clashes.firstAlone() / (clashes.firstAlone() + clashes.neither() + FEWEST_PAIRS);
        double whereOtherClashes = (double) clashes.both() / (clashes.both() + clashes.secondAlone());
        return clashes.both() >= Math.max(FEWEST_IN_TRACE, TRACE * clashes.compared())
                && whereOtherClashes >= Math.max(TOGETHER_IN_TRACE, LIFT * whereOtherAgrees);
    }
}
