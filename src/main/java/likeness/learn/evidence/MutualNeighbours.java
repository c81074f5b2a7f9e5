package likeness.learn.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import likeness.index.Neighbours;
import likeness.pairs.Pair;

/** The pairs across sources whose two profiles are each other's nearest, and how far they stand out. */
final class MutualNeighbours {
    private static final float CLEAR_LEAD = 1.5f;
    private static final double ENOUGH_CLEAR = 0.25;

    private final Resemblance resemblance;
    private final Neighbours rivals;
    private final int[] mutual;
    private final float[] clearScores;

    MutualNeighbours(int profiles, Resemblance resemblance) {
        this.resemblance = resemblance;
        this.rivals = new Neighbours(profiles, resemblance.pairs(), resemblance.scores());
        this.mutual = IntStream.range(0, resemblance.pairs().length)
                .filter(i -> lead(i) > 1)
                .toArray();
        int[] clear = Arrays.stream(mutual).filter(i -> lead(i) >= CLEAR_LEAD).toArray();
        this.clearScores = new float[clear.length];
        for (int i = 0; i < clear.length; i++) {
            clearScores[i] = resemblance.scores()[clear[i]];
        }
        Arrays.sort(clearScores);
    }

    /** The pair's score over that of the best rival on either side. */
    float lead(int index) {
        int a = Pair.left(resemblance.pairs()[index]);
        int b = Pair.right(resemblance.pairs()[index]);
        return resemblance.scores()[index] / Math.max(0.1f, Math.max(rivals.bestRival(a, b), rivals.bestRival(b, a)));
    }

    /** Whether more partners have a clear lead than chance gives two lists of strangers. */
    boolean standOut() {
        return clearScores.length >= Math.max(10, ENOUGH_CLEAR * mutual.length);
    }

    /** The median score of those with a clear lead, if they {@link #standOut()}. */
    float typicalScore() {
        return clearScores[clearScores.length / 2];
    }

    /** The profiles whose partner is at least this alike. */
    BitSet partnered(float score) {
        BitSet partnered = new BitSet();
        for (int i : mutual) {
            if (resemblance.scores()[i] >= score) {
                partnered.set(Pair.left(resemblance.pairs()[i]));
                partnered.set(Pair.right(resemblance.pairs()[i]));
            }
        }
        return partnered;
    }
}
