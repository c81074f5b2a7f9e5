package likeness.ga;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;

/** The covariance matrix C of {@link CmaEs}, and its principal axes as last decomposed: C = B D² Bᵀ. */
final class Covariance {
    /** Past this ratio of the largest variance to the smallest, the smallest is rounding noise. */
    private static final double WORST_CONDITION = 1e14;

    private final double[][] matrix;
    private final double[][] axes;
    private final double[] lengths;

    /** The identity. */
    Covariance(int size) {
        matrix = new double[size][size];
        axes = new double[size][size];
        lengths = new double[size];
        for (int i = 0; i < size; i++) {
            matrix[i][i] = 1;
            axes[i][i] = 1;
            lengths[i] = 1;
        }
    }

    /** A draw from N(0, C). */
    double[] sample(RandomGenerator random) {
        double[] sample = new double[lengths.length];
        for (int axis = 0; axis < axes.length; axis++) {
            add(sample, lengths[axis] * random.nextGaussian(), axes[axis]);
        }
        return sample;
    }

    /** The vector times the inverse square root of C, which makes a {@link #sample} standard normal. */
    double[] whiten(double[] vector) {
        double[] white = new double[vector.length];
        for (int axis = 0; axis < axes.length; axis++) {
            add(white, dot(axes[axis], vector) / lengths[axis], axes[axis]);
        }
        return white;
    }

    void scale(double factor) {
        for (double[] row : matrix) {
            Arrays.setAll(row, i -> row[i] * factor);
        }
    }

    /** Adds the vector's outer product with itself, times the weight. */
    void stretch(double weight, double[] vector) {
        double[] scaled =
                Arrays.stream(vector).map(each -> each * Math.sqrt(weight)).toArray();
        // Both halves of the matrix get the same products, so that it stays exactly symmetric.
        for (int i = 0; i < matrix.length; i++) {
            add(matrix[i], scaled[i], scaled);
        }
    }

    /** Finds the axes anew, shrinks or widens the whole so that the longest has length 1, and gives its former length. */
    double decompose() {
        EigenDecomposition eigen = new EigenDecomposition(new Array2DRowRealMatrix(matrix, false));
        double largest = Arrays.stream(eigen.getRealEigenvalues()).max().orElseThrow();
        if (!(largest > Double.MIN_NORMAL)) {
            // Steps too small to change any gene have left nothing to learn a shape from.
            return 1;
        }
        for (int axis = 0; axis < axes.length; axis++) {
            axes[axis] = eigen.getEigenvector(axis).toArray();
            lengths[axis] = Math.sqrt(Math.max(eigen.getRealEigenvalue(axis) / largest, 1 / WORST_CONDITION));
        }
        scale(1 / largest);
        return Math.sqrt(largest);
    }

    static void add(double[] sum, double factor, double[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * vector[i];
        }
    }

    static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }
}
