package likeness.lab.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Wilcoxon's two-sided signed-rank test of paired samples. Equal pairs are left out, as R and SciPy do by default. The
 * p-value is exact, ties included, for up to 200 differences, and else normal, corrected for ties and continuity.
 *
 * @param lower the pairs in which the first sample is lower
 * @param higher those in which it is higher
 * @param equal those in which they are equal
 * @param rankSum of the pairs in which it is higher: the statistic that R calls V
 */
public record SignedRanks(int lower, int higher, int equal, double rankSum, double p) {
    private static final int MOST_EXACT = 200;

    public static SignedRanks of(double[] first, double[] second) {
        double[] differences = Arrays.stream(Ranks.differences(first, second))
                .filter(difference -> difference != 0)
                .toArray();
        double[] ranks = Ranks.of(Arrays.stream(differences).map(Math::abs).toArray(), Ranks.tolerance(first, second));
        double[] ofHigher = IntStream.range(0, ranks.length)
                .filter(i -> differences[i] > 0)
                .mapToDouble(i -> ranks[i])
                .toArray();
        double rankSum = Arrays.stream(ofHigher).sum();
        double lesserSum = Math.min(rankSum, Arrays.stream(ranks).sum() - rankSum);
        double tail = ranks.length <= MOST_EXACT ? exactTail(ranks, lesserSum) : normalTail(ranks, lesserSum);
        return new SignedRanks(
                ranks.length - ofHigher.length,
                ofHigher.length,
                first.length - ranks.length,
                rankSum,
                Math.min(1, 2 * tail));
    }

    /** The chance that the ranks that a coin picks add up to no more than the sum. Doubling makes tied ranks whole. */
    private static double exactTail(double[] ranks, double sum) {
        double[] chanceOfSum = new double[(int) (2 * sum) + 1];
        chanceOfSum[0] = 1;
        for (double rank : ranks) {
            int step = (int) (2 * rank);
            for (int total = chanceOfSum.length - 1; total >= 0; total--) {
                chanceOfSum[total] = (chanceOfSum[total] + (total >= step ? chanceOfSum[total - step] : 0)) / 2;
            }
        }
        return Arrays.stream(chanceOfSum).sum();
    }

    private static double normalTail(double[] ranks, double sum) {
        double deviation =
                Math.sqrt(Arrays.stream(ranks).map(rank -> rank * rank).sum()) / 2;
        return NormalDistribution.of(Arrays.stream(ranks).sum() / 2, deviation).cumulativeProbability(sum + 0.5);
    }

    /** The direction that the p-value is about. */
    public boolean favoursFirst() {
        double differences = lower + higher;
        return 4 * rankSum < differences * (differences + 1);
    }

    /** The p-value when all of so many differences have one sign. */
    public static double leastP(int differences) {
        return Math.scalb(1.0, 1 - differences);
    }

    /**
     * The matched-pairs rank-biserial correlation: 1 if the first sample is always lower, -1 if always higher. Equal pairs
     * take the lowest ranks and count for neither, so that one difference among many equal pairs is a small effect.
     */
    public double effect() {
        double differences = lower + higher;
        double pairs = differences + equal;
        double lead = differences * (differences + 1) / 2 - 2 * rankSum + (double) equal * (lower - higher);
        return lead / (pairs * (pairs + 1) / 2);
    }
}
