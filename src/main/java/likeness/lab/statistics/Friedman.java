package likeness.lab.statistics;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.ranking.NaturalRanking;

/**
 * Friedman's test that several paired samples differ at all, corrected for ties.
 *
 * @param meanRanks the mean rank of each sample; 1 means that it was always the lowest
 */
public record Friedman(double[] meanRanks, double statistic, double p) {
    /** Takes samples of one length, at least 1. */
    public static Friedman of(List<double[]> samples) {
        int count = samples.size();
        int blocks = samples.get(0).length;
        double middle = (count + 1) / 2.0;
        double[] rankSums = new double[count];
        double spreadOfRanks = 0;
        for (int block = 0; block < blocks; block++) {
            int at = block;
            double[] ranks = new NaturalRanking()
                    .apply(samples.stream().mapToDouble(sample -> sample[at]).toArray());
            for (int i = 0; i < count; i++) {
                rankSums[i] += ranks[i];
                spreadOfRanks += Math.pow(ranks[i] - middle, 2);
            }
        }
        double[] meanRanks = Arrays.stream(rankSums).map(sum -> sum / blocks).toArray();
        if (spreadOfRanks == 0) {
            return new Friedman(meanRanks, 0, 1);
        }
        double spreadOfSums = Arrays.stream(rankSums)
                .map(sum -> Math.pow(sum - blocks * middle, 2))
                .sum();
        double statistic = (count - 1) * spreadOfSums / spreadOfRanks;
        return new Friedman(
                meanRanks, statistic, ChiSquaredDistribution.of(count - 1.0).survivalProbability(statistic));
    }
}
