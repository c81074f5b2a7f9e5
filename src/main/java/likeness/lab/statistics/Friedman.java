package likeness.lab.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Friedman's test that several paired samples differ at all, corrected for ties. A block is one value of each sample. */
public final class Friedman {
    private static final int SHUFFLES = 9_999;

    /** By block, and then by sample. */
    private final double[][] ranks;

    private final int samples;
    private final double[] rankSums;
    private final double spreadOfRanks;

    private Friedman(double[][] ranks) {
        this.ranks = ranks;
        samples = ranks[0].length;
        rankSums = IntStream.range(0, samples)
                .mapToDouble(sample ->
                        Arrays.stream(ranks).mapToDouble(block -> block[sample]).sum())
                .toArray();
        spreadOfRanks = Arrays.stream(ranks)
                .mapToDouble(block -> spread(block, (samples + 1) / 2.0))
                .sum();
    }

    /** Takes samples of one length, at least 1. */
    public static Friedman of(List<double[]> samples) {
        return new Friedman(IntStream.range(0, samples.get(0).length)
                .mapToObj(block ->
                        samples.stream().mapToDouble(sample -> sample[block]).toArray())
                .map(block -> Ranks.of(block, Ranks.tolerance(block)))
                .toArray(double[][]::new));
    }

    /** The mean rank of a sample; 1 means that it was always the lowest. */
    public double meanRank(int sample) {
        return rankSums[sample] / ranks.length;
    }

    public double statistic() {
        return spreadOfRanks == 0 ? 0 : (samples - 1) * spreadOfSums(rankSums) / spreadOfRanks;
    }

    /** By the chi-squared distribution, as R and SciPy give it. */
    public double p() {
        return spreadOfRanks == 0 ? 1 : ChiSquaredDistribution.of(samples - 1.0).survivalProbability(statistic());
    }

    /** By seeded shuffles of the ranks within each block. Unlike {@link #p}, it holds for however few blocks. */
    public double permutationP() {
        SplittableRandom random = new SplittableRandom(1);
        double[][] shuffled = Arrays.stream(ranks).map(double[]::clone).toArray(double[][]::new);
        double seen = spreadOfSums(rankSums);
        double[] sums = new double[samples];
        int asExtreme = 1;
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
            Arrays.fill(sums, 0);
            for (double[] block : shuffled) {
                for (int last = samples - 1; last >= 0; last--) {
                    int drawn = random.nextInt(last + 1);
                    double rank = block[drawn];
                    block[drawn] = block[last];
                    block[last] = rank;
                    sums[last] += rank;
                }
            }
            asExtreme += spreadOfSums(sums) >= seen ? 1 : 0;
        }
        return asExtreme / (SHUFFLES + 1.0);
    }

    /** Conover's least difference in mean rank that is significant at this level, uncorrected. It takes 2 blocks and 2 samples. */
    public double leastSignificantDifference(double level) {
        int blocks = ranks.length;
        double freedom = (blocks - 1.0) * (samples - 1);
        double variance = 2 * (blocks * spreadOfRanks - spreadOfSums(rankSums)) / freedom;
        return TDistribution.of(freedom).inverseSurvivalProbability(level / 2) * Math.sqrt(variance) / blocks;
    }

    private double spreadOfSums(double[] sums) {
        return spread(sums, ranks.length * (samples + 1) / 2.0);
    }

    private static double spread(double[] values, double middle) {
        double sum = 0;
        for (double value : values) {
            sum += (value - middle) * (value - middle);
        }
        return sum;
    }
}
