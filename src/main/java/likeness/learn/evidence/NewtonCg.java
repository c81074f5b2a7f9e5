package likeness.learn.evidence;

import java.util.Arrays;
import likeness.pairs.Logistic;

/**
 * One step down a {@link PenalisedLoss}. Conjugate gradients bend the gradient by the curvature of the pairs that are
 * still in doubt, and a search along that line decides how far to go.
 */
final class NewtonCg {
    private static final int CURVATURE_ROWS = 2000;
    private static final int MOST_ROUNDS = 25;
    private static final double CLOSE_ENOUGH = 1e-3;

    /** Where the prior is surely wrong the loss has no curvature, and the first guess overshoots many times over. */
    private static final int LINE_ROUNDS = 20;

    /** Genes overlap so much that most of the diagonal lies in a few directions, which the first rounds settle. */
    private static final double DIAGONAL_SHARE = 0.02;

    private final Examples examples;
    private final double[] centre;
    private final double penalty;
    private final double[] weights;
    private final double[] logOdds;
    private final double[] gradient;
    private final float[] curvature;
    private long rowsVisited;

    NewtonCg(Examples examples, double[] centre, double penalty, double[] weights) {
        this.examples = examples;
        this.centre = centre;
        this.penalty = penalty;
        this.weights = weights;
        this.logOdds = times(weights);
        this.gradient = new double[weights.length];
        this.curvature = new float[examples.size()];
        Arrays.setAll(gradient, column -> penalty * (weights[column] - centre[column]));
        for (int i = 0; i < curvature.length; i++) {
            double chance = Logistic.of(logOdds[i]);
            examples.rows()[i].addTo(gradient, examples.counts()[i] * (chance - examples.targets()[i]));
            curvature[i] = (float) (examples.counts()[i] * chance * (1 - chance));
        }
    }

    /** The gradient of the loss at the starting weights, before it is divided by the number of pairs. */
    double[] gradient() {
        return gradient;
    }

    /** The weights after the step. */
    double[] take() {
        double[] direction = direction(ImportanceSample.of(curvature, CURVATURE_ROWS, i -> curvature[i]));
        double[] moved = weights.clone();
        addScaled(moved, distanceAlong(direction), direction);
        return moved;
    }

    /** The work done, in passes over the examples. */
    int passes() {
        return (int) (rowsVisited / Math.max(1, examples.size())) + 1;
    }

    private double[] direction(ImportanceSample doubtful) {
        double[] diagonal = new double[weights.length];
        for (int i = 0; i < doubtful.indexes().length; i++) {
            examples.rows()[doubtful.indexes()[i]].addSquaresTo(diagonal, doubtful.targets()[i] * doubtful.counts()[i]);
        }

        Arrays.setAll(diagonal, column -> penalty + diagonal[column] * DIAGONAL_SHARE);
        double[] direction = new double[weights.length];
        double[] residual = Arrays.stream(gradient).map(slope -> -slope).toArray();
        double[] search = new double[weights.length];
        double first = 0;
        double previous = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double size = 0;
            for (int column = 0; column < search.length; column++) {
                size += residual[column] * residual[column] / diagonal[column];
            }
            first = Math.max(first, size);
            if (size <= first * CLOSE_ENOUGH * CLOSE_ENOUGH) {
                break;
            }
            for (int column = 0; column < search.length; column++) {
                search[column] = residual[column] / diagonal[column] + size / previous * search[column];
            }
            double[] bent = bend(search, doubtful);
            double distance = size / dot(search, bent);
            addScaled(direction, distance, search);
            addScaled(residual, -distance, bent);
            previous = size;
        }
        return direction;
    }

    private double[] bend(double[] vector, ImportanceSample doubtful) {
        double[] bent = new double[vector.length];
        addScaled(bent, penalty, vector);
        for (int i = 0; i < doubtful.indexes().length; i++) {
            Examples.Row row = examples.rows()[doubtful.indexes()[i]];
            row.addTo(bent, doubtful.targets()[i] * doubtful.counts()[i] * row.dot(vector));
        }
        rowsVisited += doubtful.indexes().length;
        return bent;
    }

    /** Newton's method on the slope along the line, kept inside the range known to hold the least loss. */
    private double distanceAlong(double[] direction) {
        double[] change = times(direction);
        double squares = penalty * dot(direction, direction);
        double pull = penalty * (dot(weights, direction) - dot(centre, direction));
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        double distance = 1;
        for (int round = 0; round < LINE_ROUNDS && squares > 0; round++) {
            double slope = pull + distance * squares;
            double bend = squares;
            for (int i = 0; i < change.length; i++) {
                double chance = Logistic.of(logOdds[i] + distance * change[i]);
                slope += examples.counts()[i] * (chance - examples.targets()[i]) * change[i];
                bend += examples.counts()[i] * chance * (1 - chance) * change[i] * change[i];
            }
            if (Math.abs(slope / bend) < 0.05 * distance) {
                break;
            }
            low = slope < 0 ? distance : low;
            high = slope < 0 ? high : distance;
            double next = Math.min(distance - slope / bend, 3 * distance);
            distance = next > low && next < high ? next : low + (high - low) / 4;
        }
        return distance;
    }

    private double[] times(double[] vector) {
        double[] products = new double[examples.size()];
        for (int i = 0; i < products.length; i++) {
            products[i] = examples.counts()[i] > 0 ? examples.rows()[i].dot(vector) : 0;
        }
        rowsVisited += products.length;
        return products;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static void addScaled(double[] to, double factor, double[] vector) {
        for (int i = 0; i < to.length; i++) {
            to[i] += factor * vector[i];
        }
    }
}
