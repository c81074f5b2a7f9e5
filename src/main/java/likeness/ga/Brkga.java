package likeness.ga;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import likeness.work.InputException;

/**
 * Gonçalves and Resende's biased random-key genetic algorithm (2011). The elite passes on unchanged, and is not measured
 * again. Mutants are drawn at random. Every other child has one elite parent and one that is not, and takes each key
 * from the elite one with a fixed chance. The keys are the weights themselves.
 */
public final class Brkga implements Optimiser<Weights> {
    private final Problem<Weights> problem;
    private final int elite;
    private final int mutants;
    private final Crossover crossover;

    /** The two shares are of the population, and are rounded; the elite has at least one member. */
    public Brkga(Problem<Weights> problem, int population, double eliteShare, double mutantShare, double bias) {
        this.problem = problem;
        this.elite = (int) Math.max(1, Math.round(eliteShare * population));
        this.mutants = (int) Math.round(mutantShare * population);
        this.crossover = Crossover.uniform(bias);
        if (elite + mutants >= population) {
            throw new InputException("BRKGA's " + elite + " elite and " + mutants
                    + " mutants leave no room for children in a population of " + population
                    + ". Lower brkga-elite or brkga-mutants.");
        }
    }

    @Override
    public List<Weights> offspring(Population<Weights> generation, RandomGenerator random) {
        int[] ranking = generation.ranking();
        List<Weights> offspring = problem.random(mutants, random);
        while (elite + offspring.size() < generation.size()) {
            Weights ofElite = generation.members().get(ranking[random.nextInt(elite)]);
            Weights other = generation.members().get(ranking[random.nextInt(elite, ranking.length)]);
            offspring.add(Weights.of(crossover.cross(ofElite.genes(), other.genes(), random)));
        }
        return offspring;
    }

    @Override
    public Population<Weights> survivors(Population<Weights> parents, Population<Weights> offspring) {
        int[] ranking = parents.ranking();
        List<Weights> members = new ArrayList<>();
        double[] measures = new double[elite + offspring.size()];
        for (int i = 0; i < elite; i++) {
            members.add(parents.members().get(ranking[i]));
            measures[i] = parents.measures()[ranking[i]];
        }
        members.addAll(offspring.members());
        System.arraycopy(offspring.measures(), 0, measures, elite, offspring.size());
        return new Population<>(members, measures, parents.goal());
    }
}
