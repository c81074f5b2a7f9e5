package likeness.ga;

import java.util.random.RandomGenerator;

/** Each parent is the fittest of {@code size} chromosomes drawn at random, with replacement. */
public record Tournament(int size) implements Selection {
    public Tournament {
        if (size < 1) {
            throw new IllegalArgumentException("A tournament needs at least 1 entrant, not " + size);
        }
    }

    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        int[] parents = new int[2 * matings];
        for (int i = 0; i < parents.length; i++) {
            int winner = random.nextInt(fitness.length);
            for (int drawn = 1; drawn < size; drawn++) {
                int entrant = random.nextInt(fitness.length);
                if (fitness[entrant] > fitness[winner]) {
                    winner = entrant;
                }
            }
            parents[i] = winner;
        }
        return parents;
    }
}
