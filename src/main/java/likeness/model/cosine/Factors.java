package likeness.model.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import likeness.model.LogLoss;

/**
 * Kinds of pair with one answer, each standing for the same number of pairs, so that their probabilities can be
 * multiplied and one logarithm serves many.
 *
 * @param kinds three numbers for each: the left shape, the right shape and the dot product's formula
 */
record Factors(boolean match, int pairsEach, IntArrayList kinds) {
    private static final double SUREST = 1 - LogLoss.CLAMP;

    /** So many factors of at least 1e-15 cannot take a product above {@link #SMALL} out of a double's range. */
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
        double[] products = new double[losses.length];
        Arrays.fill(products, 1);
        for (int from = 0; from < kinds.size(); from += 3 * SAFE_RUN) {
            int to = Math.min(kinds.size(), from + 3 * SAFE_RUN);
            for (int at = from; at < to; at += 3) {
                double[] left = inverseNorms[numbers[at]];
                double[] right = inverseNorms[numbers[at + 1]];
                if (match) {
                    timesSimilarity(products, left, right, dots[numbers[at + 2]]);
                } else {
                    timesComplement(products, left, right, dots[numbers[at + 2]]);
                }
            }
            takeLogarithms(products, to < kinds.size() ? SMALL : 1, losses);
        }
        return losses;
    }

    private void takeLogarithms(double[] products, double below, double[] losses) {
        for (int i = 0; i < products.length; i++) {
            if (products[i] < below) {
                losses[i] -= pairsEach * Math.log(products[i]);
                products[i] = 1;
            }
        }
    }

    private static void timesSimilarity(double[] products, double[] left, double[] right, double[] dot) {
        for (int i = 0; i < products.length; i++) {
            products[i] *= Math.max(Math.min(dot[i] * CosineModel.scale(left[i], right[i]), SUREST), LogLoss.CLAMP);
        }
    }

    private static void timesComplement(double[] products, double[] left, double[] right, double[] dot) {
        for (int i = 0; i < products.length; i++) {
            products[i] *= 1 - Math.min(dot[i] * CosineModel.scale(left[i], right[i]), SUREST);
        }
    }
}
