package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import likeness.score.LogLoss;

/**
 * Kinds of pair with one label, each standing for the same number of pairs, so that their probabilities can be
 * multiplied and one logarithm serves many.
 *
 * @param kinds three numbers for each: the left shape, the right shape and the dot product's formula
 */
record Factors(boolean match, int pairsEach, IntArrayList kinds) {
    private static final double SUREST = 1 - LogLoss.CLAMP;

    /** A product above {@link #SMALL} can take this many more factors of at least 1e-15 without underflow. */
    private static final int SAFE_RUN = 16;

    private static final double SMALL = 1e-60;

    void add(int leftShape, int rightShape, int dot) {
        kinds.add(leftShape);
        kinds.add(rightShape);
        kinds.add(dot);
    }

    int size() {
        return kinds.size() / 3;
    }

    /** These pairs' total loss for each chromosome. Both tables have a column for each chromosome. */
    double[] loss(double[][] inverseNorms, double[][] dots, int chromosomes) {
        int[] numbers = kinds.elements();
        double[] losses = new double[chromosomes];
        double[] products = new double[chromosomes];
        double[] ofRun = new double[chromosomes];
        Arrays.fill(products, 1);
        for (int from = 0; from < kinds.size(); from += 3 * SAFE_RUN) {
            int to = Math.min(kinds.size(), from + 3 * SAFE_RUN);
            Arrays.fill(ofRun, 1);
            for (int at = from; at < to; at += 3) {
                double[] left = inverseNorms[numbers[at]];
                double[] right = inverseNorms[numbers[at + 1]];
                if (match) {
                    timesSimilarity(ofRun, left, right, dots[numbers[at + 2]]);
                } else {
                    timesComplement(ofRun, left, right, dots[numbers[at + 2]]);
                }
            }
            for (int i = 0; i < chromosomes; i++) {
                products[i] *= match || ofRun[i] > 2 * LogLoss.CLAMP
                        ? ofRun[i]
                        : clampedComplement(inverseNorms, dots, from, to, i);
                if (products[i] < SMALL || to == kinds.size()) {
                    losses[i] -= pairsEach * Math.log(products[i]);
                    products[i] = 1;
                }
            }
        }
        return losses;
    }

    /** Gives one chromosome's score for each kind. */
    void forEachScore(double[][] inverseNorms, double[][] dots, int chromosome, DoubleConsumer action) {
        int[] numbers = kinds.elements();
        for (int at = 0; at < kinds.size(); at += 3) {
            action.accept(CosineModel.similarity(
                    dots[numbers[at + 2]][chromosome],
                    inverseNorms[numbers[at]][chromosome],
                    inverseNorms[numbers[at + 1]][chromosome]));
        }
    }

    private static void timesSimilarity(double[] products, double[] left, double[] right, double[] dot) {
        for (int i = 0; i < products.length; i++) {
            products[i] *= Math.max(Math.min(dot[i] * CosineModel.scale(left[i], right[i]), SUREST), LogLoss.CLAMP);
        }
    }

    /** The hot loop of training, so it skips the clamp. The caller redoes a product that is small enough to need it. */
    private static void timesComplement(double[] products, double[] left, double[] right, double[] dot) {
        for (int i = 0; i < products.length; i++) {
            products[i] *= 1 - dot[i] * CosineModel.scale(left[i], right[i]);
        }
    }

    private double clampedComplement(double[][] inverseNorms, double[][] dots, int from, int to, int chromosome) {
        int[] numbers = kinds.elements();
        double product = 1;
        for (int at = from; at < to; at += 3) {
            double scale =
                    CosineModel.scale(inverseNorms[numbers[at]][chromosome], inverseNorms[numbers[at + 1]][chromosome]);
            product *= 1 - Math.min(dots[numbers[at + 2]][chromosome] * scale, SUREST);
        }
        return product;
    }
}
