package likeness.learn.evidence;

import java.util.Map;
import likeness.score.evidence.Evidence;
import likeness.score.evidence.FeatureLayout;

/**
 * How much each field counts: the spread, over the examples, of what it adds to the log-odds, through the prior and its
 * own weights. The largest is 1.
 */
final class FieldImportance {
    private static final int MOST_ROWS = 2000;

    private FieldImportance() {}

    static Map<String, Double> of(Examples examples, double[] weights, Evidence evidence) {

        FeatureLayout layout = evidence.layout();
        double[] sums = new double[layout.fields() + 1];
        double[] squares = new double[sums.length];
        int rows = 0;
        for (int i = 0; i < examples.size(); i += 1 + examples.size() / MOST_ROWS, rows++) {
            Examples.Row row = examples.rows()[i];
            double[] added = new double[sums.length];
            for (int entry = 0; entry < row.columns().length; entry++) {
                int column = row.columns()[entry];
                added[layout.fieldOf(examples.features()[column]) + 1] += weights[column] * row.values()[entry];
            }
            for (int field = 0; field < added.length; field++) {
                sums[field] += added[field];
                squares[field] += added[field] * added[field];
            }
        }
        int count = Math.max(rows, 1);
        return evidence.importance(field ->
                Math.sqrt(Math.max(0, squares[field + 1] - sums[field + 1] * sums[field + 1] / count) / count));
    }
}
