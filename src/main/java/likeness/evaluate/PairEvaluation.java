package likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import likeness.pairs.Pair;
import likeness.pairs.ScoredPairs;
import likeness.score.LogLoss;
import likeness.score.Scoring;
import likeness.truth.Answer;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/** Scores against the truth, over every pair that has an answer. A pair that was never scored counts as scoring 0. */
public final class PairEvaluation {
    /** A pair on the wrong side of the threshold. */
    public record Mistake(int left, int right, double score) {}

    private final ScoredPairs scored;
    private final Truth truth;
    private final int[] bestFirst;
    private final ThresholdCurve curve;
    private final long unscoredMatches;
    private final double logLoss;

    public PairEvaluation(ScoredPairs scored, Truth truth) {
        this.scored = scored;
        this.truth = truth;
        this.bestFirst = scored.bestFirst();
        this.curve = new ThresholdCurve(truth);
        long matchesLeft = truth.matches();
        long othersLeft = truth.known() - truth.matches();
        double loss = 0;
        for (int index : bestFirst) {
            Answer answer = truth.answer(scored.left(index), scored.right(index));
            if (answer != Answer.UNKNOWN) {
                int match = answer == Answer.SAME ? 1 : 0;
                curve.add(scored.score(index), match, 1 - match);
                matchesLeft -= match;
                othersLeft -= 1 - match;
                loss += LogLoss.of(scored.score(index), match == 1);
            }
        }
        if (matchesLeft + othersLeft > 0) {
            curve.add(0, matchesLeft, othersLeft);
        }
        this.unscoredMatches = matchesLeft;
        this.logLoss = (loss + matchesLeft * LogLoss.of(0, true) + othersLeft * LogLoss.of(0, false)) / truth.known();
    }

    /** Evaluates listed pairs by their own scores, and whole entities by the links that were found. */
    public static PairEvaluation of(Scoring scoring, Truth truth, Work work) {
        if (truth instanceof LabelledPairs listed) {
            long[] pairs = listed.pairs();
            return new PairEvaluation(new ScoredPairs(pairs, scoring.score(pairs, work)), truth);
        }
        return new PairEvaluation(scoring.links(), truth);
    }

    public Truth truth() {
        return truth;
    }

    public ThresholdCurve curve() {
        return curve;
    }

    public Confusion at(double threshold) {
        return curve.at(threshold);
    }

    public double logLoss() {
        return logLoss;
    }

    /** How many true matches were never compared. They are misses at every threshold above 0. */
    public long unscoredMatches() {
        return unscoredMatches;
    }

    /** The area under the ROC curve: the chance that a match outscores a non-match, a tie counting half. */
    public double auc() {
        double area = 0;
        Confusion previous = Confusion.of(0, 0, truth);
        for (int point = 0; point < curve.size(); point++) {
            Confusion next = curve.confusion(point);
            area += (next.falseMatchRate() - previous.falseMatchRate()) * (next.recall() + previous.recall()) / 2;
            previous = next;
        }
        return area;
    }

    /** The precision at each threshold, weighted by the recall that it adds. Nothing is interpolated. */
    public double averagePrecision() {
        double sum = 0;
        double recalled = 0;
        for (int point = 0; point < curve.size(); point++) {
            Confusion at = curve.confusion(point);
            sum += (at.recall() - recalled) * at.precision();
            recalled = at.recall();
        }
        return sum;
    }

    /** Different profiles that score at least the threshold, highest first. */
    public List<Mistake> falseMatches(double threshold, int limit) {
        return Arrays.stream(bestFirst)
                .takeWhile(index -> scored.score(index) >= threshold)
                .filter(index -> truth.answer(scored.left(index), scored.right(index)) == Answer.DIFFERENT)
                .limit(limit)
                .mapToObj(index -> new Mistake(scored.left(index), scored.right(index), scored.score(index)))
                .toList();
    }

    /** True matches that score under the threshold, lowest first. */
    public List<Mistake> missedMatches(double threshold, int limit) {
        List<Mistake> missed = new ArrayList<>();
        truth.forEachMatch(pair -> {
            int index = scored.indexOf(Pair.left(pair), Pair.right(pair));
            double score = index < 0 ? 0 : scored.score(index);
            if (score < threshold) {
                missed.add(new Mistake(Pair.left(pair), Pair.right(pair), score));
            }
        });
        return missed.stream()
                .sorted(Comparator.comparingDouble(Mistake::score))
                .limit(limit)
                .toList();
    }
}
