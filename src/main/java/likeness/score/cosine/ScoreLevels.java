package likeness.score.cosine;

import java.util.Arrays;

/**
 * One chromosome's training pairs, counted at each distinct score that a match has. Precision and recall can be at their
 * best nowhere else, so only the few matches are sorted, and each other pair is counted at the level that it reaches.
 */
final class ScoreLevels {
    /** Distinct, ascending and above 0. */
    private final double[] levels;

    private final long[] matches;
    private final long[] others;
    private final long allMatches;
    private final long allPairs;

    /** Takes the scores of the matches, in any order. No pair is counted yet. */
    ScoreLevels(double[] matchScores, long allMatches, long allPairs) {
        double[] sorted = matchScores.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (double score : sorted) {
            if (score > (count == 0 ? 0 : sorted[count - 1])) {
                sorted[count++] = score;
            }
        }
        this.levels = Arrays.copyOf(sorted, count);
        this.matches = new long[count];
        this.others = new long[count];
        this.allMatches = allMatches;
        this.allPairs = allPairs;
    }

    void add(double score, boolean match, long pairs) {
        if (levels.length > 0 && score >= levels[0]) {
            int found = Arrays.binarySearch(levels, score);
            (match ? matches : others)[found >= 0 ? found : -found - 2] += pairs;
        }
    }

    double bestF1() {
        double best = 0;
        long found = 0;
        long taken = 0;
        for (int level = levels.length - 1; level >= 0; level--) {
            found += matches[level];
            taken += matches[level] + others[level];
            best = Math.max(best, 2.0 * found / (taken + allMatches));
        }
        return best;
    }

    double averagePrecision() {
        double sum = 0;
        long found = 0;
        long taken = 0;
        for (int level = levels.length - 1; level >= 0; level--) {
            found += matches[level];
            taken += matches[level] + others[level];
            sum += (double) matches[level] * found / taken;
        }
        // The matches that score 0 are found only by taking every pair.
        return (sum + (double) (allMatches - found) * allMatches / allPairs) / allMatches;
    }
}
