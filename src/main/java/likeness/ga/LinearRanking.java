package likeness.ga;

import java.util.random.RandomGenerator;

/**
 * Baker's rank selection (1985): a parent's chance falls in a straight line with its rank. Equals share their mean rank.
 *
 * @param pressure from 1 to 2: how many times the average chance the fittest has. The least fit has 2 - pressure.
 */
public record LinearRanking(double pressure) implements Selection {
    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        int[] ranking = Selection.ranking(fitness);
        double[] shares = new double[fitness.length];
        for (int first = 0; first < ranking.length; ) {
            int last = first;
            while (last + 1 < ranking.length && fitness[ranking[last + 1]] == fitness[ranking[first]]) {
                last++;
            }
            double share = pressure - (pressure - 1) * (first + last) / Math.max(1, ranking.length - 1);
            for (; first <= last; first++) {
                shares[ranking[first]] = share;
            }
        }
        return new Roulette(shares).spin(2 * matings, random);
    }
}
