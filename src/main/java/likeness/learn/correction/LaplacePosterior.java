package likeness.learn.correction;

import java.util.Arrays;
import java.util.List;
import likeness.pairs.Logistic;
import likeness.score.evidence.Tuning;

/**
 * Bayesian logistic regression by Laplace's approximation (MacKay 1992). The weights start as independent normals around
 * 0, and each answer may be a slip, so that no single one can force them.
 *
 * @param precision the inverse of the weights' covariance
 * @param logEvidence the logarithm of the answers' chance under this spread of the weights
 */
record LaplacePosterior(double[] mean, Cholesky precision, double logEvidence) {
    private static final int MOST_STEPS = 40;
    private static final double SETTLED = 1e-4;
    private static final double LONGEST_MOVE = 3;

    /** One answer: the log-odds before any weights, the features, and whether the pair matches. */
    record Observation(double offset, double[] features, boolean isMatch) {
        /** The log-odds of the answer that was given. */
        double margin(double[] weights) {
            return (isMatch ? 1 : -1) * (offset + Cholesky.dot(features, weights, weights.length));
        }
    }

    /**
     * Takes the standard deviation of each weight before any answer. A first fit believes every answer, since one that
     * starts by doubting them would dismiss exactly those that show the offsets to be wrong.
     */
    static LaplacePosterior fit(List<Observation> answers, int dimensions, double spread) {
        double[] weights = new double[dimensions];
        descend(answers, weights, spread, 0);
        Cholesky precision = descend(answers, weights, spread, Tuning.SLIP);
        double logEvidence = -Cholesky.dot(weights, weights, dimensions) / (2 * spread * spread)
                - dimensions * Math.log(spread)
                - precision.logDeterminant() / 2;
        for (Observation answer : answers) {
            logEvidence += Math.log(Tuning.SLIP + (1 - 2 * Tuning.SLIP) * Logistic.of(answer.margin(weights)));
        }
        return new LaplacePosterior(weights, precision, logEvidence);
    }

    /** Newton's method, in which each answer counts as far as it is believed. Gives the curvature at the end. */
    private static Cholesky descend(List<Observation> answers, double[] weights, double spread, double slip) {
        for (int step = 1; ; step++) {
            double[][] curvature = new double[weights.length][weights.length];
            double[] pull = new double[weights.length];
            for (int i = 0; i < weights.length; i++) {
                curvature[i][i] = 1 / (spread * spread);
                pull[i] = -weights[i] / (spread * spread);
            }
            answers.forEach(answer -> add(answer, weights, slip, pull, curvature));
            Cholesky precision = new Cholesky(curvature);
            double[] move = precision.backward(precision.forward(pull));
            if (step == MOST_STEPS || Cholesky.dot(move, pull, move.length) < SETTLED) {
                return precision;
            }
            // Far from the optimum the curvature misleads, so no answer's log-odds may move by much at once.
            double longest = answers.stream()
                    .mapToDouble(answer -> Math.abs(Cholesky.dot(answer.features(), move, move.length)))
                    .max()
                    .orElse(0);
            Arrays.setAll(weights, i -> weights[i] + move[i] * LONGEST_MOVE / Math.max(LONGEST_MOVE, longest));
        }
    }

    private static void add(Observation answer, double[] weights, double slip, double[] pull, double[][] curvature) {
        double chance = Logistic.of(answer.margin(weights));
        double believed = slip == 0 ? 1 : (1 - 2 * slip) * chance / (slip + (1 - 2 * slip) * chance);
        double slope = believed * (1 - chance) * (answer.isMatch() ? 1 : -1);
        double bend = believed * chance * (1 - chance);
        double[] features = answer.features();
        for (int row = 0; row < features.length; row++) {
            pull[row] += slope * features[row];
            for (int column = 0; column <= row; column++) {
                curvature[row][column] += bend * features[row] * features[column];
            }
        }
    }
}
