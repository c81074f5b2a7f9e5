package likeness.ga;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Storn and Price's differential evolution (1997), in its classic form DE/rand/1/bin. Each member is the target of one
 * trial, which replaces it unless it is worse.
 *
 * @param weight F, the factor on the difference of two members
 * @param crossover CR, the chance that a gene of the trial comes from the mutant. One gene always does.
 */
public record DifferentialEvolution(double weight, double crossover, double low, double high)
        implements Optimiser<Weights> {
    @Override
    public List<Weights> offspring(Population<Weights> generation, RandomGenerator random) {
        List<double[]> members = Weights.genesOf(generation.members());
        List<Weights> trials = new ArrayList<>();
        for (int target = 0; target < members.size(); target++) {
            int[] others = threeOthers(target, members.size(), random);
            double[] base = members.get(others[0]);
            double[] trial = members.get(target).clone();
            int sure = random.nextInt(trial.length);
            for (int i = 0; i < trial.length; i++) {
                if (random.nextDouble() < crossover || i == sure) {
                    double mutant = base[i] + weight * (members.get(others[1])[i] - members.get(others[2])[i]);
                    trial[i] = bounceBack(mutant, base[i], random);
                }
            }
            trials.add(Weights.of(trial));
        }
        return trials;
    }

    @Override
    public Population<Weights> survivors(Population<Weights> parents, Population<Weights> offspring) {
        List<Weights> members = new ArrayList<>(parents.members());
        double[] measures = parents.measures().clone();
        for (int i = 0; i < measures.length; i++) {
            if (!parents.goal().isBetter(measures[i], offspring.measures()[i])) {
                members.set(i, offspring.members().get(i));
                measures[i] = offspring.measures()[i];
            }
        }
        return new Population<>(members, measures, parents.goal());
    }

    /** A gene past a bound is drawn between its base and that bound. Clamping would leave no differences there. */
    private double bounceBack(double gene, double base, RandomGenerator random) {
        double bounded = Math.min(Math.max(gene, low), high);
        return bounded == gene ? gene : base + random.nextDouble() * (bounded - base);
    }

    private static int[] threeOthers(int target, int size, RandomGenerator random) {
        IntArrayList drawn = IntArrayList.of(target);
        while (drawn.size() < 4) {
            int other = random.nextInt(size);
            if (!drawn.contains(other)) {
                drawn.add(other);
            }
        }
        return drawn.subList(1, 4).toIntArray();
    }
}
