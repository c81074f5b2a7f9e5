package likeness.training.evidence;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.model.evidence.Genome;

/** How much each label counts: the spread, over the examples, of what it adds to the log-odds. The largest is 1. */
final class LabelImportance {
    private static final int MOST_ROWS = 2000;

    private LabelImportance() {}

    static Map<String, Double> of(Examples examples, double[] weights, List<String> labels) {
        Genome genome = new Genome(labels.size());
        double[] sums = new double[labels.size() + 1];
        double[] squares = new double[sums.length];
        int rows = 0;
        for (int i = 0; i < examples.size(); i += 1 + examples.size() / MOST_ROWS, rows++) {
            Examples.Row row = examples.rows()[i];
            double[] added = new double[sums.length];
            for (int entry = 0; entry < row.columns().length; entry++) {
                int column = row.columns()[entry];
                added[genome.labelOf(examples.genes()[column]) + 1] += weights[column] * row.values()[entry];
            }
            for (int label = 0; label < added.length; label++) {
                sums[label] += added[label];
                squares[label] += added[label] * added[label];
            }
        }
        int count = Math.max(rows, 1);
        double[] spread = new double[labels.size()];
        Arrays.setAll(
                spread,
                label -> Math.sqrt(Math.max(0, squares[label + 1] - sums[label + 1] * sums[label + 1] / count)));
        double largest = Math.max(Arrays.stream(spread).max().orElse(0), Double.MIN_NORMAL);
        Map<String, Double> importance = new LinkedHashMap<>();
        for (int label = 0; label < spread.length; label++) {
            importance.put(labels.get(label), spread[label] / largest);
        }
        return importance;
    }
}
