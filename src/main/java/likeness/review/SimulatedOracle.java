package likeness.review;

import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import likeness.cluster.Constraints;
import likeness.pairs.Pair;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/**
 * A review played against a truth, of which it reads the answers to its questions and nothing else.
 *
 * @param asked the {@link Pair}s, in the order in which they were asked
 * @param answers those that the truth could give; the others count as "unsure"
 */
public record SimulatedOracle(Round round, long[] asked, LabelledPairs answers) {
    private static final int BATCH = 10;

    /** Asks this many questions, or all there are, and retrains after every few. */
    public static SimulatedOracle play(ActiveLearner review, Truth truth, int questions, Work work) {
        LongSet asked = new LongLinkedOpenHashSet();
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        Round round = review.unaided(work);
        while (asked.size() < questions) {
            long[] batch = round.questions(asked::contains);
            if (batch.length == 0) {
                break;
            }
            for (long pair : Arrays.copyOf(batch, Math.min(batch.length, Math.min(BATCH, questions - asked.size())))) {
                asked.add(pair);
                Answer answer = truth.answer(Pair.left(pair), Pair.right(pair));
                if (answer != Answer.UNKNOWN) {
                    (answer == Answer.SAME ? same : different).add(pair);
                }
            }
            LabelledPairs answers = new LabelledPairs(same, different);
            round = review.round(answers, Constraints.of(answers), work);
        }
        return new SimulatedOracle(round, asked.toLongArray(), new LabelledPairs(same, different));
    }
}
