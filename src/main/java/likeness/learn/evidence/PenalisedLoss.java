package likeness.learn.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import likeness.ga.Refinement;
import likeness.ga.WeightProblem;
import likeness.ga.Weights;
import likeness.work.Work;

/**
 * The log-loss of a weighted sum on examples, with half the squared distance of the weights from a centre beside the
 * sum, divided by the number of pairs.
 */
public final class PenalisedLoss implements WeightProblem, Refinement<Weights> {
    private static final double START = 0.1;
    private static final int MOST_STEPS = 25;
    private static final double SETTLED = 0.003;

    private final Examples examples;
    private final double[] centre;
    private final double penalty;
    private final Work work;
    private final double pairs;

    PenalisedLoss(Examples examples, double[] centre, double penalty, Work work) {
        this.examples = examples;
        this.centre = centre;
        this.penalty = penalty;
        this.work = work.quietly();
        double total = 0;
        for (float count : examples.counts()) {
            total += count;
        }
        this.pairs = Math.max(total, 1);
    }

    @Override
    public Weights random(RandomGenerator random) {
        double[] genes =
                Weights.uniform(examples.columns(), -START, START, random).genes();
        Arrays.setAll(genes, column -> centre[column] + genes[column]);
        return Weights.of(genes);
    }

    @Override
    public double[] measure(List<Weights> population) {
        return work.map("Training", population.size(), i -> of(population.get(i).genes())).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    @Override
    public Refined<Weights> refine(Weights chromosome, double measure) {
        NewtonCg step = new NewtonCg(examples, centre, penalty, chromosome.genes());
        double[] genes = step.take();
        double loss = of(genes);
        return loss < measure
                ? new Refined<>(new Weights(genes, chromosome.step()), loss, step.passes() + 1)
                : new Refined<>(chromosome, measure, step.passes() + 1);
    }

    /** Refines until the loss settles. */
    public double[] minimise(double[] start) {
        double[] weights = start;
        double loss = of(weights);
        for (int step = 0; step < MOST_STEPS; step++) {
            work.report("Training", 0);
            Refined<Weights> refined = refine(Weights.of(weights), loss);
            weights = refined.chromosome().genes();
            if (refined.measure() > loss * (1 - SETTLED)) {
                break;
            }
            loss = refined.measure();
        }
        return weights;
    }

    private double of(double[] weights) {
        double loss = 0;
        for (int i = 0; i < examples.size(); i++) {
            if (examples.counts()[i] > 0) {
                loss += examples.counts()[i] * ofPair(examples.rows()[i].dot(weights), examples.targets()[i]);
            }
        }
        for (int column = 0; column < weights.length; column++) {
            loss += penalty / 2 * (weights[column] - centre[column]) * (weights[column] - centre[column]);
        }
        return loss / pairs;
    }

    private static double ofPair(double logOdds, double target) {
        return Math.max(logOdds, 0) - target * logOdds + Math.log(1 + Math.exp(-Math.abs(logOdds)));
    }
}
