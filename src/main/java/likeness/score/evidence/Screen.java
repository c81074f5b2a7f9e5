package likeness.score.evidence;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import likeness.compare.EncodedProfiles;
import likeness.compare.QuickComparer;
import likeness.pairs.Logistic;
import likeness.pairs.ScoredPairs;
import likeness.work.Work;

/**
 * Spares a long list the costly comparison of its hopeless candidates. The model scores a sample of them in full, and a
 * logistic regression learns to foretell those scores from a {@link QuickComparer}'s levels. The candidates that it ranks
 * lowest are dropped, as far down as they hold next to none of the matches that the model expects in the sample.
 */
final class Screen {
    /** With fewer candidates, the sample costs much of what screening saves. */
    static final int FEWEST_SCREENED = 500_000;

    private static final int SAMPLE = 16_384;
    private static final int EPOCHS = 6;
    private static final float RATE = 0.3f;

    /** The share of the expected matches that may be lost. Most of those are found again through a third profile. */
    private static final double LOSS = 0.003;

    /** Answers may yet overturn a model that expects no matches, so it keeps its best candidates. */
    private static final double MOST_DROPPED = 0.75;

    private static final int PAIRS_PER_TASK = 16_384;

    private final EncodedProfiles profiles;

    /** One for each field and level, and last the bias. */
    private final float[] weights;

    private Screen(EncodedProfiles profiles) {
        this.profiles = profiles;
        this.weights = new float[profiles.dataset().fields().size() * QuickComparer.LEVELS + 1];
    }

    /** Those of the scorer's candidates that are worth comparing. */
    static long[] survivors(LinearScorer scorer, Work work) {
        long[] candidates = scorer.evidence().candidates();
        long[] sample = IntStream.range(0, SAMPLE)
                .mapToLong(i -> candidates[(int) ((long) i * candidates.length / SAMPLE)])
                .toArray();
        Screen screen = new Screen(scorer.evidence().profiles());
        float least = screen.fit(sample, scorer.logOdds(sample, work));
        return work
                .mapRanges(
                        "Screening candidates",
                        candidates.length,
                        PAIRS_PER_TASK,
                        (from, to) -> screen.above(least, candidates, from, to))
                .stream()
                .flatMapToLong(Arrays::stream)
                .toArray();
    }

    /** Fits the weights by AdaGrad, and tells the least score that is kept. */
    private float fit(long[] sample, float[] logOdds) {
        QuickComparer comparer = new QuickComparer(profiles);
        int[] buffer = buffer();
        int[][] levels = new int[sample.length][];
        double[] chances = new double[sample.length];
        for (int i = 0; i < sample.length; i++) {
            levels[i] = Arrays.copyOf(buffer, compare(comparer, sample, i, buffer));
            chances[i] = Logistic.of(logOdds[i]);
        }
        float[] squares = new float[weights.length];
        for (int step = 0; step < EPOCHS * sample.length; step++) {
            int[] ofPair = levels[step % sample.length];
            float slope = (float) (Logistic.of(score(ofPair, ofPair.length)) - chances[step % sample.length]);
            for (int level : ofPair) {
                squares[level] += slope * slope;
                weights[level] -= RATE * slope / (float) Math.sqrt(squares[level] + 1e-6f);
            }
        }
        double[] scores = Arrays.stream(levels)
                .mapToDouble(ofPair -> score(ofPair, ofPair.length))
                .toArray();
        int[] bestFirst =
                ScoredPairs.highestFirst(Arrays.stream(scores).map(Logistic::of).toArray());
        int kept = sample.length;
        for (double allowed = LOSS * Arrays.stream(chances).sum();
                allowed > 0 && kept > (1 - MOST_DROPPED) * sample.length; ) {
            allowed -= chances[bestFirst[--kept]];
        }
        return (float) scores[bestFirst[Math.min(kept, sample.length - 1)]];
    }

    private long[] above(float least, long[] candidates, int from, int to) {
        QuickComparer comparer = new QuickComparer(profiles);
        int[] buffer = buffer();
        LongArrayList kept = new LongArrayList();
        for (int i = from; i < to; i++) {
            if (score(buffer, compare(comparer, candidates, i, buffer)) >= least) {
                kept.add(candidates[i]);
            }
        }
        return kept.toLongArray();
    }

    private int compare(QuickComparer comparer, long[] pairs, int index, int[] levels) {
        int count = comparer.compare(pairs, index, levels);
        levels[count] = weights.length - 1;
        return count + 1;
    }

    private float score(int[] levels, int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += weights[levels[i]];
        }
        return sum;
    }

    private int[] buffer() {
        return new int[profiles.dataset().fields().size() + 1];
    }
}
