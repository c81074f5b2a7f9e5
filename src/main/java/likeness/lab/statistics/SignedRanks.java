package likeness.lab.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.WilcoxonSignedRankTest;

/**
 * Wilcoxon's two-sided signed-rank test of paired samples. Equal pairs are left out, as R and SciPy do by default. The
 * p-value is exact for fewer than 50 differences of distinct sizes, and else normal, corrected for ties and continuity.
 *
 * @param lower the pairs in which the first sample is lower
 * @param higher those in which it is higher
 * @param equal those in which they are equal
 * @param rankSum of the pairs in which it is higher: the statistic that R calls V
 */
public record SignedRanks(int lower, int higher, int equal, double rankSum, double p) {
    public static SignedRanks of(double[] first, double[] second) {
        double[] differences = IntStream.range(0, first.length)
                .mapToDouble(i -> first[i] - second[i])
                .filter(difference -> difference != 0)
                .toArray();
        if (differences.length == 0) {
            return new SignedRanks(0, 0, first.length, 0, 1);
        }
        int higher = (int)
                Arrays.stream(differences).filter(difference -> difference > 0).count();
        WilcoxonSignedRankTest.Result result =
                WilcoxonSignedRankTest.withDefaults().test(differences);
        // With a few tied differences the normal curve can give a p-value that no arrangement of signs could.
        double p = Math.max(result.getPValue(), leastP(differences.length));
        return new SignedRanks(
                differences.length - higher, higher, first.length - differences.length, result.getStatistic(), p);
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
