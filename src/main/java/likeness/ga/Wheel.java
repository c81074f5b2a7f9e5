package likeness.ga;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Roulette-wheel selection: each parent is drawn in proportion to its fitness, or evenly if all have none. */
public record Wheel() implements Selection {
    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        double[] edges = new double[fitness.length];
        double total = 0;
        for (int i = 0; i < edges.length; i++) {
            total += fitness[i];
            edges[i] = total;
        }
        int[] parents = new int[2 * matings];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = total > 0 ? firstAbove(edges, random.nextDouble(total)) : random.nextInt(edges.length);
        }
        return parents;
    }

    private static int firstAbove(double[] edges, double point) {
        int found = Arrays.binarySearch(edges, point);
        int slot = found < 0 ? -found - 1 : found;
        while (edges[slot] <= point) {
            slot++;
        }
        return slot;
    }
}
