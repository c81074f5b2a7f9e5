package likeness.ga;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The loop of every optimiser, one generation for each {@link #step()}. The seed decides everything in it. */
public final class Evolution<C> implements Breeding {
    private final Problem<C> problem;
    private final Optimiser<C> optimiser;
    private final Refinement<C> refinement;
    private final Plan plan;
    private final RandomGenerator random;

    private Population<C> population;
    private List<C> next;
    private C leader;
    private C best;
    private double bestMeasure = Double.NaN;
    private int generation;
    private long evaluations;
    private int lastRefinement;

    public Evolution(Problem<C> problem, Optimiser<C> optimiser, Refinement<C> refinement, Plan plan) {
        this.problem = problem;
        this.optimiser = optimiser;
        this.refinement = refinement;
        this.plan = plan;
        this.random = new SplittableRandom(plan.seed());
        this.population = new Population<>(List.of(), new double[0], problem.goal());
        this.next = problem.random(plan.population(), random);
        this.leader = next.get(0);
        this.best = leader;
    }

    @Override
    public Goal goal() {
        return problem.goal();
    }

    @Override
    public boolean isDone() {
        return generation >= plan.generations() || evaluations + next.size() + lastRefinement > plan.evaluations();
    }

    /** Measures one generation, refines its best, and breeds the next. */
    @Override
    public Generation step() {
        Population<C> measured = new Population<>(next, problem.measure(next), goal());
        Population<C> survivors = generation == 0 ? measured : optimiser.survivors(population, measured);
        int first = survivors.leader();
        Refinement.Refined<C> refined =
                refinement.refine(survivors.members().get(first), survivors.measures()[first]);
        leader = refined.chromosome();
        population = survivors.with(first, leader, refined.measure());
        evaluations += measured.size() + refined.evaluations();
        lastRefinement = refined.evaluations();
        generation++;
        if (generation == 1 || goal().isBetter(refined.measure(), bestMeasure)) {
            best = leader;
            bestMeasure = refined.measure();
        }
        next = optimiser.offspring(population, random);
        return new Generation(
                generation,
                evaluations,
                population.size(),
                refined.measure(),
                population.mean(),
                problem.diversity(population.members()),
                Double.NaN);
    }

    /** The best chromosome of any generation so far. */
    public C best() {
        return best;
    }

    /** The best chromosome of the generation last measured. */
    public C leader() {
        return leader;
    }

    /** The generation last measured. */
    public List<C> population() {
        return Collections.unmodifiableList(population.members());
    }
}
