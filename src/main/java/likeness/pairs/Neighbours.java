package likeness.pairs;

import java.util.Arrays;
import likeness.profile.Pair;

/** The likely links around each profile, in the order of the profiles that they lead to, and its two best scores. */
public final class Neighbours {
    /** The log-odds that stands in for a rival where a profile has none. */
    public static final float NO_RIVAL = -15;

    private static final float LEAST_LOG_ODDS = -4;
    private static final int MOST_NEIGHBOURS = 256;

    private final int[] start;
    private final int[] others;
    private final float[] chances;
    private final int[] bestOther;
    private final float[] best;
    private final float[] secondBest;

    /** Takes distinct {@link Pair}s in ascending order, with their log-odds. */
    public Neighbours(int profiles, long[] pairs, float[] logOdds) {
        start = new int[profiles + 1];
        bestOther = new int[profiles];
        best = new float[profiles];
        secondBest = new float[profiles];
        Arrays.fill(best, NO_RIVAL);
        Arrays.fill(secondBest, NO_RIVAL);
        for (int i = 0; i < pairs.length; i++) {
            note(Pair.left(pairs[i]), Pair.right(pairs[i]), logOdds[i]);
            note(Pair.right(pairs[i]), Pair.left(pairs[i]), logOdds[i]);
        }
        for (int profile = 1; profile <= profiles; profile++) {
            start[profile] += start[profile - 1];
        }
        others = new int[start[profiles]];
        chances = new float[others.length];
        for (int i = pairs.length - 1; i >= 0; i--) {
            if (logOdds[i] >= LEAST_LOG_ODDS) {
                float chance = (float) Logistic.of(logOdds[i]);
                add(Pair.left(pairs[i]), Pair.right(pairs[i]), chance);
                add(Pair.right(pairs[i]), Pair.left(pairs[i]), chance);
            }
        }
    }

    public int profiles() {
        return best.length;
    }

    /** The first of the profile's links. */
    public int start(int profile) {
        return start[profile];
    }

    /** Past the last of them. A profile that is like thousands shows its first few hundred. */
    public int end(int profile) {
        return Math.min(start[profile + 1], start[profile] + MOST_NEIGHBOURS);
    }

    public int other(int link) {
        return others[link];
    }

    public float chance(int link) {
        return chances[link];
    }

    /** The log-odds of the profile's best link that does not lead to its partner. */
    public float bestRival(int profile, int partner) {
        return bestOther[profile] == partner ? secondBest[profile] : best[profile];
    }

    private void note(int profile, int other, float logOdds) {
        start[profile] += logOdds >= LEAST_LOG_ODDS ? 1 : 0;
        if (logOdds > best[profile]) {
            secondBest[profile] = best[profile];
            best[profile] = logOdds;
            bestOther[profile] = other;
        } else if (logOdds > secondBest[profile]) {
            secondBest[profile] = logOdds;
        }
    }

    private void add(int profile, int other, float chance) {
        others[--start[profile]] = other;
        chances[start[profile]] = chance;
    }
}
