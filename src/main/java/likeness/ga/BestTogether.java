package likeness.ga;

import java.util.random.RandomGenerator;

/**
 * The paper's selection: each pair among the X fittest mates once. X is the largest number whose X(X - 1)/2 pairs fit
 * in the matings wanted.
 */
public record BestTogether() implements Selection {
    static int breeders(int matings) {
        return (int) ((1 + Math.sqrt(1 + 8.0 * matings)) / 2);
    }

    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        int[] ranking = Selection.ranking(fitness);
        int breeders = Math.min(breeders(matings), fitness.length);
        int[] parents = new int[breeders * (breeders - 1)];
        int at = 0;
        for (int first = 0; first < breeders; first++) {
            for (int second = first + 1; second < breeders; second++) {
                parents[at++] = ranking[first];
                parents[at++] = ranking[second];
            }
        }
        return parents;
    }
}
