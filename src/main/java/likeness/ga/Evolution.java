package likeness.ga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The genetic algorithm's loop, one generation for each {@link #step()}. The seed decides everything in it. */
public final class Evolution<C> implements Breeding {
    private final Problem<C> problem;
    private final Variation<C> variation;
    private final Refinement<C> refinement;
    private final Plan plan;
    private final RandomGenerator random;

    private List<C> population = List.of();
    private double[] measures = new double[0];
    private List<C> next;
    private C best;
    private double bestMeasure = Double.NaN;
    private int generation;
    private long evaluations;
    private int lastRefinement;

    public Evolution(Problem<C> problem, Variation<C> variation, Refinement<C> refinement, Plan plan) {
        this.problem = problem;
        this.variation = variation;
        this.refinement = refinement;
        this.plan = plan;
        this.random = new SplittableRandom(plan.seed());
        this.next = atRandom();
        this.best = next.get(0);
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
        measures = problem.measure(next);
        population = next;
        int leader = leader();
        Refinement.Refined<C> refined = refinement.refine(population.get(leader), measures[leader]);
        population.set(leader, refined.chromosome());
        measures[leader] = refined.measure();
        evaluations += population.size() + refined.evaluations();
        lastRefinement = refined.evaluations();
        generation++;
        if (generation == 1 || problem.goal().isBetter(refined.measure(), bestMeasure)) {
            best = refined.chromosome();
            bestMeasure = refined.measure();
        }
        next = breed();
        double sum = 0;
        for (double measure : measures) {
            sum += measure;
        }
        return new Generation(generation, evaluations, population.size(), refined.measure(), sum / measures.length);
    }

    /** The best chromosome of any generation so far. */
    public C best() {
        return best;
    }

    /** The generation last measured. */
    public List<C> population() {
        return Collections.unmodifiableList(population);
    }

    private int leader() {
        int leader = 0;
        for (int i = 1; i < measures.length; i++) {
            if (problem.goal().isBetter(measures[i], measures[leader])) {
                leader = i;
            }
        }
        return leader;
    }

    private List<C> atRandom() {
        List<C> drawn = new ArrayList<>();
        for (int i = 0; i < plan.population(); i++) {
            drawn.add(problem.random(random));
        }
        return drawn;
    }

    private List<C> breed() {
        double[] fitness = new double[measures.length];
        Arrays.setAll(fitness, i -> problem.goal().fitness(measures[i]));
        int[] parents = plan.selection().parents(fitness, plan.population() / variation.childrenPerMating(), random);
        List<C> children = parents.length == 0 ? atRandom() : new ArrayList<>();
        for (int i = 0; i < parents.length; i += 2) {
            children.addAll(variation.mate(population.get(parents[i]), population.get(parents[i + 1]), random));
        }
        if (plan.elite() > 0) {
            Arrays.stream(Selection.ranking(fitness)).limit(plan.elite()).forEach(i -> children.add(population.get(i)));
        }
        return children;
    }
}
