package likeness.learn.evidence;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import likeness.pairs.DisjointSets;
import likeness.pairs.Logistic;
import likeness.pairs.Pair;
import likeness.score.evidence.EvidenceScoring;
import likeness.truth.LabelledPairs;
import likeness.truth.Truth;
import likeness.work.Work;

/** Which part of a list the labels cover, as far as scores that were made without them can tell. */
final class LabelCoverage {
    /** Labels are lopsided if they cover a list's matches this many times as well as its near misses. */
    private static final double LOPSIDED = 4;

    /** A different pair whose chance is lower than this says ever less about where matches end. */
    private static final double NEAR_MISS = 0.02;

    private static final int MOST_ANSWERS = 1500;
    private static final int LABELS_PER_ANCHOR = 10;
    private static final int MOST_ANCHORS = 20;

    private final EvidenceScoring unaided;
    private final Truth truth;

    /** Of the links, and of any listed pairs that are not among them. */
    private final EvidenceScoring.Odds odds;

    private final float[] targets;

    /** The share of the list's matches that have a label. */
    private final double ofMatches;

    private final double ofNearMisses;

    LabelCoverage(EvidenceScoring unaided, Truth truth, Work work) {
        this.unaided = unaided;
        this.truth = truth;
        odds = truth instanceof LabelledPairs listed ? unaided.odds(withLinks(listed), work) : unaided.odds();
        targets = ImportanceSample.targets(odds.pairs(), truth);
        double matches = 0;
        double nearMisses = 0;
        double openMatches = 0;
        double openNearMisses = 0;
        for (int i = 0; i < targets.length; i++) {
            double chance = Logistic.of(odds.last()[i]);
            double nearness = Math.min(1, chance / NEAR_MISS);
            if (targets[i] == ImportanceSample.UNKNOWN) {
                openMatches += chance;
                openNearMisses += (1 - chance) * nearness;
            } else {
                matches += targets[i];
                nearMisses += (1 - targets[i]) * nearness;
            }
        }
        ofMatches = matches == 0 ? 0 : matches / (matches + openMatches);
        ofNearMisses = openNearMisses == 0 ? 1 : nearMisses / (nearMisses + openNearMisses);
    }

    /** From 0, for a sample of matches alone, to 1. */
    double balance() {
        return ofMatches == 0 ? 1 : Math.min(1, LOPSIDED * ofNearMisses / ofMatches);
    }

    /** How many plain non-matches have that label. Weights fitted to doubtful pairs alone can go wrong on all plain ones. */
    long plainlyDifferent() {
        return Arrays.stream(plain(false)).filter(i -> targets[i] == 0).count();
    }

    /** Of too many labels, mostly the doubtful ones. They are drawn by score and not by label, so they need no weights. */
    LabelledPairs asAnswers() {
        float[] presumed = balancedTargets();
        anchor(presumed, true);
        anchor(presumed, false);
        ImportanceSample drawn = ImportanceSample.doubtful(presumed, odds.last(), MOST_ANSWERS);
        LongSet same = new LongOpenHashSet();
        LongSet different = new LongOpenHashSet();
        long[] pairs = drawn.of(odds.pairs());
        for (int i = 0; i < pairs.length; i++) {
            (drawn.targets()[i] == 1 ? same : different).add(pairs[i]);
        }
        return new LabelledPairs(same, different);
    }

    /**
     * Matches alone would teach that everything matches. So they are set against the different pairs that the scores
     * expect a sample of this rate to hold, and only what was not expected is learned.
     */
    private float[] balancedTargets() {
        DisjointSets linked = truth.linked(unaided.evidence().profiles().size());
        double rate = ofMatches * (1 - balance());
        float[] balanced = targets.clone();
        double due = 0;
        for (int i = 0; i < targets.length; i++) {
            long pair = odds.pairs()[i];
            if (targets[i] == ImportanceSample.UNKNOWN
                    && linked.find(Pair.left(pair)) != linked.find(Pair.right(pair))) {
                due += rate * (1 - Logistic.of(odds.last()[i]));
                if (due >= 1) {
                    due--;
                    balanced[i] = 0;
                }
            }
        }
        return balanced;
    }

    /** Where hardly a plain pair has a label, takes a few as they are scored, so that the doubtful ones cannot overturn them. */
    private void anchor(float[] presumed, boolean isMatch) {
        int[] plain = plain(isMatch);
        int[] open = Arrays.stream(plain)
                .filter(i -> presumed[i] == ImportanceSample.UNKNOWN)
                .toArray();
        long lacking = Math.min(truth.known() / LABELS_PER_ANCHOR, MOST_ANCHORS) - (plain.length - open.length);
        long anchors = Math.min(lacking, open.length);
        for (long anchor = 0; anchor < anchors; anchor++) {
            presumed[open[(int) (anchor * open.length / anchors)]] = isMatch ? 1 : 0;
        }
    }

    /** The indexes of the pairs that score as matches, or as none, at least as clearly as the median such link. */
    private int[] plain(boolean isMatch) {
        int sign = isMatch ? 1 : -1;
        float[] ofLinks = unaided.odds().last();
        double[] margins = IntStream.range(0, ofLinks.length)
                .mapToDouble(link -> sign * ofLinks[link])
                .filter(margin -> margin > 0)
                .sorted()
                .toArray();
        double median = margins.length == 0 ? 0 : margins[margins.length / 2];
        return IntStream.range(0, targets.length)
                .filter(i -> sign * odds.last()[i] >= median)
                .toArray();
    }

    private long[] withLinks(LabelledPairs listed) {
        long[] links = unaided.odds().pairs();
        return LongStream.concat(
                        Arrays.stream(links),
                        Arrays.stream(listed.pairs()).filter(pair -> Arrays.binarySearch(links, pair) < 0))
                .toArray();
    }
}
