package likeness.learn.correction;

import java.util.List;
import likeness.pairs.Logistic;
import likeness.score.evidence.Tuning;

/**
 * Bayesian logistic regression by expectation propagation (Minka 2001). The weights start as independent normals around
 * 0, and each answer may be a slip, so that no single one can force them. Laplace's approximation would be simpler, but
 * it learns nothing from an answer that the model expected, and so would ask for the like again and again.
 *
 * @param precision the inverse of the weights' covariance
 * @param logEvidence the logarithm of the answers' chance under this spread of the weights
 */
record LogisticPosterior(double[] mean, Cholesky precision, double logEvidence) {
    private static final int SWEEPS = 14;

    /** All answers are refitted at once, so each moves only part of the way, or alike ones would overshoot together. */
    private static final double STEP = 0.5;

    /** One answer: the log-odds before any weights, the features, and whether the pair matches. */
    record Observation(double offset, double[] features, boolean isMatch) {}

    /** An answer's stand-in: the factor exp(pull × f − bend × f² / 2), where f is what the weights add to its log-odds. */
    private static final class Site {
        private final Observation answer;
        private double bend;
        private double pull;

        Site(Observation answer) {
            this.answer = answer;
        }

        /** Matches the stand-in's moments to the answer's, given all other answers. Gives its share of the evidence. */
        double refit(LogisticPosterior all) {
            double[] whitened = all.precision().forward(answer.features());
            double withOwn = Cholesky.dot(whitened, whitened, whitened.length);
            double variance = withOwn / (1 - bend * withOwn);
            double mean = (Cholesky.dot(answer.features(), all.mean(), whitened.length) - pull * withOwn)
                    / (1 - bend * withOwn);

            // The answer's chance under that normal (MacKay 1992), and the two derivatives of its logarithm by the
            // mean.
            double scale = (answer.isMatch() ? 1 : -1) / Math.sqrt(1 + Math.PI * variance / 8);
            double unslipped = Logistic.of(scale * (answer.offset() + mean));
            double chance = Tuning.SLIP + (1 - 2 * Tuning.SLIP) * unslipped;
            double slope = (1 - 2 * Tuning.SLIP) * unslipped * (1 - unslipped) * scale / chance;
            // A surprising answer would widen the distribution. It only moves it, which keeps the precision positive.
            double curvature = Math.max(0, slope * (slope - (1 - 2 * unslipped) * scale));

            double ofStandIn =
                    (2 * pull * mean + pull * pull * variance - bend * mean * mean) / (2 * (1 + bend * variance))
                            - Math.log1p(bend * variance) / 2;
            bend += STEP * (curvature / (1 - variance * curvature) - bend);
            pull += STEP * ((slope + mean * curvature) / (1 - variance * curvature) - pull);
            return Math.log(chance) - ofStandIn;
        }

        void addTo(double[][] precision, double[] pulls) {
            double[] features = answer.features();
            for (int row = 0; row < features.length; row++) {
                pulls[row] += pull * features[row];
                for (int column = 0; column <= row; column++) {
                    precision[row][column] += bend * features[row] * features[column];
                }
            }
        }
    }

    /** Takes the standard deviation of each weight before any answer. */
    static LogisticPosterior fit(List<Observation> answers, int dimensions, double spread) {
        List<Site> sites = answers.stream().map(Site::new).toList();
        for (int sweep = 1; ; sweep++) {
            LogisticPosterior all = ofStandIns(sites, dimensions, spread);
            double logEvidence = all.logEvidence();
            for (Site site : sites) {
                logEvidence += site.refit(all);
            }
            if (sweep == SWEEPS) {
                return new LogisticPosterior(all.mean(), all.precision(), logEvidence);
            }
        }
    }

    private static LogisticPosterior ofStandIns(List<Site> sites, int dimensions, double spread) {
        double[][] matrix = new double[dimensions][dimensions];
        double[] pulls = new double[dimensions];
        for (int i = 0; i < dimensions; i++) {
            matrix[i][i] = 1 / (spread * spread);
        }
        sites.forEach(site -> site.addTo(matrix, pulls));
        Cholesky precision = new Cholesky(matrix);
        double[] mean = precision.backward(precision.forward(pulls));
        return new LogisticPosterior(
                mean,
                precision,
                (Cholesky.dot(pulls, mean, dimensions) - precision.logDeterminant()) / 2
                        - dimensions * Math.log(spread));
    }
}
