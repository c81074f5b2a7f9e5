package likeness.training.evidence;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import likeness.model.evidence.Features;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * Pairs to learn from, as sparse rows. Only the genes that some pair switches on are columns.
 *
 * @param genes the gene of each column
 * @param targets each pair's chance of being a match: 1 or 0 where it is known
 * @param counts how many pairs each stands for
 */
public record Examples(Row[] rows, int[] genes, float[] targets, float[] counts) {
    private static final int ROWS_PER_TASK = 2048;

    record Row(int[] columns, float[] values) {
        double dot(double[] weights) {
            return Features.dot(columns, values, columns.length, weights);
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
    static Examples of(Draw draw, int genomeSize, Supplier<IntFunction<Features>> meters, Work work) {
        Row[] rows = new Row[draw.indexes().length];
        Scratch<IntFunction<Features>> scratch = new Scratch<>(meters);
        work.forRanges(
                "Measuring examples",
                rows.length,
                ROWS_PER_TASK,
                (from, to) -> scratch.accept(meter -> {
                    for (int i = from; i < to; i++) {
                        rows[i] = copy(meter.apply(draw.indexes()[i]));
                    }
                }));
        int[] columnOf = new int[genomeSize];
        IntArrayList genes = new IntArrayList();
        for (Row row : rows) {
            renumber(row.columns(), columnOf, genes);
        }
        return new Examples(rows, genes.toIntArray(), draw.targets(), draw.counts());
    }

    int size() {
        return rows.length;
    }

    public int columns() {
        return genes.length;
    }

    /** The same rows, of which those that pass the test count for nothing. */
    public Examples without(IntPredicate isLeftOut) {
        float[] kept = counts.clone();
        for (int i = 0; i < kept.length; i++) {
            kept[i] = isLeftOut.test(i) ? 0 : kept[i];
        }
        return new Examples(rows, genes, targets, kept);
    }

    /** Puts the weight of each column at its gene's place among all genes. */
    double[] spread(double[] weights, double[] all) {
        for (int column = 0; column < genes.length; column++) {
            all[genes[column]] = weights[column];
        }
        return all;
    }

    /** The reverse of {@link #spread}. */
    double[] gather(double[] all) {
        return Arrays.stream(genes).mapToDouble(gene -> all[gene]).toArray();
    }

    private static Row copy(Features features) {
        Row row = new Row(new int[features.size()], new float[features.size()]);
        for (int i = 0; i < features.size(); i++) {
            row.columns()[i] = features.gene(i);
            row.values()[i] = features.value(i);
        }
        return row;
    }

    private static void renumber(int[] columns, int[] columnOf, IntArrayList genes) {
        for (int i = 0; i < columns.length; i++) {
            if (columnOf[columns[i]] == 0) {
                genes.add(columns[i]);
                columnOf[columns[i]] = genes.size();
            }
            columns[i] = columnOf[columns[i]] - 1;
        }
    }
}
