package likeness.index;

import likeness.pairs.Logistic;
import likeness.pairs.Pair;

/** The graph of likely links: each profile's neighbours in ascending order, and its two best scores. */
public final class Neighbours {
    /** The log-odds that stands in for a rival where a profile has none. */
    public static final float NO_RIVAL = -15;

    private static final float LEAST_LOG_ODDS = -4;
    private static final int MOST_NEIGHBOURS = 256;

    /**
     * A profile's four ints in {@link #heads} lie together, so that reading them is one trip to memory. Scores are
     * float bits.
     */
    private static final int INTS_PER_HEAD = 4;

    private static final int START = 0;
    private static final int BEST_OTHER = 1;
    private static final int BEST = 2;
    private static final int SECOND_BEST = 3;

    private final int[] heads;

    /** Each holds the other profile in its high 32 bits, and the float bits of the link's probability in the low 32. */
    private final long[] links;

    /** Takes distinct {@link Pair}s in ascending order, with their log-odds. */
    public Neighbours(int profiles, long[] pairs, float[] logOdds) {
        heads = new int[INTS_PER_HEAD * (profiles + 1)];
        for (int head = 0; head < heads.length; head += INTS_PER_HEAD) {
            heads[head + BEST] = Float.floatToRawIntBits(NO_RIVAL);
            heads[head + SECOND_BEST] = heads[head + BEST];
        }
        for (int i = 0; i < pairs.length; i++) {
            note(Pair.left(pairs[i]), Pair.right(pairs[i]), logOdds[i]);
            note(Pair.right(pairs[i]), Pair.left(pairs[i]), logOdds[i]);
        }
        for (int profile = 1; profile <= profiles; profile++) {
            heads[INTS_PER_HEAD * profile + START] += start(profile - 1);
        }
        links = new long[start(profiles)];
        for (int i = pairs.length - 1; i >= 0; i--) {
            if (logOdds[i] >= LEAST_LOG_ODDS) {
                float chance = (float) Logistic.of(logOdds[i]);
                add(Pair.left(pairs[i]), Pair.right(pairs[i]), chance);
                add(Pair.right(pairs[i]), Pair.left(pairs[i]), chance);
            }
        }
    }

    /** The first of the profile's links. */
    public int start(int profile) {
        return heads[INTS_PER_HEAD * profile + START];
    }

    /** Past the profile's last link. Of a profile with thousands of links, only the first few hundred are given. */
    public int end(int profile) {
        return Math.min(start(profile + 1), start(profile) + MOST_NEIGHBOURS);
    }

    public int other(int link) {
        return (int) (links[link] >>> Integer.SIZE);
    }

    public float chance(int link) {
        return Float.intBitsToFloat((int) links[link]);
    }

    /** The log-odds of the profile's best link that does not lead to its partner. */
    public float bestRival(int profile, int partner) {
        int head = INTS_PER_HEAD * profile;
        return Float.intBitsToFloat(heads[head + (heads[head + BEST_OTHER] == partner ? SECOND_BEST : BEST)]);
    }

    /** Prefetches the links of the right profiles of some {@link Pair}s. The result means nothing. */
    public long touch(long[] pairs, int from, int to) {
        long sum = 0;
        for (int i = from; i < to && links.length > 0; i++) {
            sum += links[Math.min(start(Pair.right(pairs[i])), links.length - 1)];
        }
        return sum;
    }

    private void note(int profile, int other, float logOdds) {
        int head = INTS_PER_HEAD * profile;
        heads[head + START] += logOdds >= LEAST_LOG_ODDS ? 1 : 0;
        if (logOdds > Float.intBitsToFloat(heads[head + BEST])) {
            heads[head + SECOND_BEST] = heads[head + BEST];
            heads[head + BEST] = Float.floatToRawIntBits(logOdds);
            heads[head + BEST_OTHER] = other;
        } else if (logOdds > Float.intBitsToFloat(heads[head + SECOND_BEST])) {
            heads[head + SECOND_BEST] = Float.floatToRawIntBits(logOdds);
        }
    }

    private void add(int profile, int other, float chance) {
        links[--heads[INTS_PER_HEAD * profile + START]] =
                ((long) other << Integer.SIZE) | Float.floatToRawIntBits(chance);
    }
}
