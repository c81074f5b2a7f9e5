package likeness.ga;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A wheel with one slot for each chromosome, as wide as its share. If no share is above 0, all slots are alike. */
final class Roulette {
    private final double[] edges;
    private final double total;

    Roulette(double[] shares) {
        edges = new double[shares.length];
        double sum = 0;
        for (int i = 0; i < edges.length; i++) {
            sum += shares[i];
            edges[i] = sum;
        }
        total = sum;
    }

    /** One spin for each draw. */
    int[] spin(int draws, RandomGenerator random) {
        int[] drawn = new int[draws];
        for (int i = 0; i < draws; i++) {
            drawn[i] = total > 0 ? slotAt(random.nextDouble(total)) : random.nextInt(edges.length);
        }
        return drawn;
    }

    /** One spin for all draws, read off evenly spaced pointers, in the order of the slots. */
    int[] spinOnce(int draws, RandomGenerator random) {
        double offset = random.nextDouble();
        int[] drawn = new int[draws];
        for (int i = 0; i < draws; i++) {
            double turn = Math.min((offset + i) / draws, Math.nextDown(1.0));
            drawn[i] = total > 0 ? slotAt(Math.min(turn * total, Math.nextDown(total))) : (int) (turn * edges.length);
        }
        return drawn;
    }

    private int slotAt(double point) {
        int found = Arrays.binarySearch(edges, point);
        int slot = found < 0 ? -found - 1 : found;
        while (edges[slot] <= point) {
            slot++;
        }
        return slot;
    }
}
