package likeness.ga;

import java.util.random.RandomGenerator;

/** Roulette-wheel selection: each parent is drawn in proportion to its scaled fitness, or evenly if all have none. */
public record Wheel(Scaling scaling) implements Selection {
    @Override
    public int[] parents(double[] fitness, int matings, RandomGenerator random) {
        return new Roulette(scaling.apply(fitness)).spin(2 * matings, random);
    }
}
