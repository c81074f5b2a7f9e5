package likeness.learn.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import likeness.score.evidence.FeatureVector;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Pairs to learn from, as sparse rows. Only the features that some pair switches on are columns.
 *
 * @param features the feature of each column
 * @param targets each pair's chance of being a match: 1 or 0 where it is known
 * @param counts how many pairs each stands for
 */
public record Examples(Row[] rows, int[] features, float[] targets, float[] counts) {
    private static final int ROWS_PER_TASK = 2048;

    record Row(int[] columns, float[] values) {
        double dot(double[] weights) {
            return FeatureVector.dot(columns, values, columns.length, weights);
        }

        void addTo(double[] sums, double factor) {
            for (int i = 0; i < columns.length; i++) {
                sums[columns[i]] += factor * values[i];
            }
        }

        void addSquaresTo(double[] sums, double factor) {
            for (int i = 0; i < columns.length; i++) {
                sums[columns[i]] += factor * values[i] * values[i];
            }
        }
    }

    /** Measures the drawn pairs. Each meter gives the features of the pair at an index, and serves one thread. */
    static Examples of(
            ImportanceSample draw, int featureCount, Supplier<IntFunction<FeatureVector>> meters, Work work) {
        Row[] rows = new Row[draw.indexes().length];
        new Scratch<>(meters).forEach("Measuring examples", rows.length, ROWS_PER_TASK, work, (meter, i) -> {
            rows[i] = copy(meter.apply(draw.indexes()[i]));
        });
        int[] columnOf = new int[featureCount];
        IntArrayList features = new IntArrayList();
        for (Row row : rows) {
            renumber(row.columns(), columnOf, features);
        }
        return new Examples(rows, features.toIntArray(), draw.targets(), draw.counts());
    }

    int size() {
        return rows.length;
    }

    public int columns() {
        return features.length;
    }

    /** The same rows, of which those that pass the test count for nothing. */
    public Examples without(IntPredicate isLeftOut) {
        float[] kept = counts.clone();
        for (int i = 0; i < kept.length; i++) {
            kept[i] = isLeftOut.test(i) ? 0 : kept[i];
        }
        return new Examples(rows, features, targets, kept);
    }

    /** Puts the weight of each column at its feature's place among all features. */
    double[] spread(double[] weights, double[] all) {
        for (int column = 0; column < features.length; column++) {
            all[features[column]] = weights[column];
        }
        return all;
    }

    /** The reverse of {@link #spread}. */
    double[] gather(double[] all) {
        return Arrays.stream(features).mapToDouble(feature -> all[feature]).toArray();
    }

    private static Row copy(FeatureVector features) {
        Row row = new Row(new int[features.size()], new float[features.size()]);
        for (int i = 0; i < features.size(); i++) {
            row.columns()[i] = features.feature(i);
            row.values()[i] = features.value(i);
        }
        return row;
    }

    private static void renumber(int[] columns, int[] columnOf, IntArrayList features) {
        for (int i = 0; i < columns.length; i++) {
            if (columnOf[columns[i]] == 0) {
                features.add(columns[i]);
                columnOf[columns[i]] = features.size();
            }
            columns[i] = columnOf[columns[i]] - 1;
        }
    }
}
