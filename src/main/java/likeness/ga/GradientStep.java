package likeness.ga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One step of gradient descent, for weights that stay between two bounds. The gradient is found by finite differences,
 * and a line search keeps the best of several step lengths. Each trial counts as an evaluation.
 */
public record GradientStep(Problem<Weights> problem, double low, double high) implements Refinement<Weights> {
    private static final double NUDGE = 1e-6;
    private static final int LENGTHS = 8;

    /** A weight moves in proportion to its height above the lower bound plus this share of the range. */
    private static final double LEAST_REACH = 0.02;

    @Override
    public Refined<Weights> refine(Weights chromosome, double measure) {
        double[] genes = chromosome.genes();
        double[] direction = downhill(genes, measure);
        List<Weights> trials = new ArrayList<>();
        for (int i = 0; i < LENGTHS; i++) {
            double length = Math.scalb(1.0, -i);
            double[] moved = new double[genes.length];
            Arrays.setAll(moved, gene -> Math.min(Math.max(genes[gene] + length * direction[gene], low), high));
            trials.add(new Weights(moved, chromosome.step()));
        }
        double[] losses = problem.measure(trials);
        Refined<Weights> best = new Refined<>(chromosome, measure, genes.length + LENGTHS);
        for (int i = 0; i < LENGTHS; i++) {
            if (losses[i] < best.measure()) {
                best = new Refined<>(trials.get(i), losses[i], best.evaluations());
            }
        }
        return best;
    }

    /** The direction of descent, scaled so that the longest move is half the range. */
    private double[] downhill(double[] genes, double measure) {
        List<Weights> nudged = new ArrayList<>();
        for (int gene = 0; gene < genes.length; gene++) {
            double[] copy = genes.clone();
            copy[gene] += genes[gene] + NUDGE <= high ? NUDGE : -NUDGE;
            nudged.add(Weights.of(copy));
        }
        double[] losses = problem.measure(nudged);
        double[] direction = new double[genes.length];
        for (int gene = 0; gene < genes.length; gene++) {
            double slope = (losses[gene] - measure) / (nudged.get(gene).genes()[gene] - genes[gene]);
            boolean isBlocked = slope > 0 ? genes[gene] <= low : genes[gene] >= high;
            direction[gene] = isBlocked ? 0 : -slope * (genes[gene] - low + LEAST_REACH * (high - low));
        }
        double longest = Arrays.stream(direction).map(Math::abs).max().orElse(0);
        Arrays.setAll(direction, gene -> longest > 0 ? direction[gene] / longest * (high - low) / 2 : 0);
        return direction;
    }
}
