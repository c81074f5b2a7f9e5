package likeness.learn.correction;

import java.util.stream.IntStream;

/** A symmetric, positive definite matrix as L Lᵀ, with L lower triangular. */
final class Cholesky {
    private final double[][] lower;

    /** Reads the matrix's lower triangle, and takes the array over. */
    Cholesky(double[][] matrix) {
        lower = matrix;
        for (int row = 0; row < lower.length; row++) {
            for (int column = 0; column <= row; column++) {
                double rest = lower[row][column] - dot(lower[row], lower[column], column);
                lower[row][column] = row == column ? Math.sqrt(rest) : rest / lower[column][column];
            }
        }
    }

    /** The x for which L x is the vector. */
    double[] forward(double[] vector) {
        double[] x = new double[vector.length];
        for (int row = 0; row < x.length; row++) {
            x[row] = (vector[row] - dot(lower[row], x, row)) / lower[row][row];
        }
        return x;
    }

    /** The x for which Lᵀ x is the vector. */
    double[] backward(double[] vector) {
        double[] x = vector.clone();
        for (int row = x.length - 1; row >= 0; row--) {
            x[row] /= lower[row][row];
            for (int column = 0; column < row; column++) {
                x[column] -= lower[row][column] * x[row];
            }
        }
        return x;
    }

    double logDeterminant() {
        return 2
                * IntStream.range(0, lower.length)
                        .mapToDouble(i -> Math.log(lower[i][i]))
                        .sum();
    }

    /** Of the first numbers of the two. */
    static double dot(double[] a, double[] b, int count) {
        // Two running sums keep the additions from queueing.
        double even = 0;
        double odd = 0;
        for (int i = 1; i < count; i += 2) {
            even += a[i - 1] * b[i - 1];
            odd += a[i] * b[i];
        }
        return even + odd + (count % 2 == 1 ? a[count - 1] * b[count - 1] : 0);
    }
}
