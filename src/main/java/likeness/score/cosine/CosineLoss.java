package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import likeness.score.LogLoss;
import likeness.truth.Truth;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * The mean log-loss over every training pair, for a whole population at once. It equals the plain definition but for
 * rounding: pairs that share no value are one constant, the others are merged into {@link PairKinds}, and the tables
 * hold the population gene by gene so that the inner loops run over chromosomes. Safe to use from any thread.
 */
public final class CosineLoss {
    private static final int KINDS_PER_TASK = 2048;
    private static final int MAX_TABLE_CELLS = 1 << 23;
    private static final int MAX_COLUMNS = 256;

    /** Below this many kinds times chromosomes, waking a second thread costs more than it saves. */
    private static final long WORTH_THREADS = 100_000;

    private final FieldSets sets;
    private final DotProducts formulas;
    private final int[] normOfShape;
    private final List<Factors> factors = new ArrayList<>();
    private final Scratch<Tables> tables = new Scratch<>(Tables::new);
    private final long pairs;
    private long sharingPairs;
    private long sharingMatches;
    private int kinds;
    private final double floor;
    private final double constant;

    public CosineLoss(ValueIndex index, Truth truth, Work work) {
        PairKinds merged = new PairKinds(index, truth, work);
        sets = index.sets();
        formulas = merged.formulas();
        normOfShape = merged.normOfShape();
        pairs = truth.known();
        Factors[] open = new Factors[2 * Integer.SIZE];
        merged.forEach((left, right, dot, match, count) -> {
            kinds++;
            sharingPairs += count;
            sharingMatches += match ? count : 0;
            // A count is a sum of powers of two, so a few groups of factors serve all counts.
            for (int rest = count; rest != 0; rest &= rest - 1) {
                int group = 2 * Integer.numberOfTrailingZeros(rest) + (match ? 1 : 0);
                if (open[group] == null || open[group].size() == KINDS_PER_TASK) {
                    open[group] = new Factors(match, Integer.lowestOneBit(rest), new IntArrayList());
                    factors.add(open[group]);
                }
                open[group].add(left, right, dot);
            }
        });
        long lostMatches = truth.matches() - sharingMatches;
        floor = lostMatches * LogLoss.of(0, true) / pairs;
        constant = floor + (pairs - sharingPairs - lostMatches) * LogLoss.of(0, false) / pairs;
    }

    /** The loss of the true pairs that share no value, which no weights can remove. */
    public double floor() {
        return floor;
    }

    /** How many training pairs share a value. */
    public long sharingPairs() {
        return sharingPairs;
    }

    /** How many of those are left after merging. */
    public int kinds() {
        return kinds;
    }

    /** The loss of each chromosome, which has a weight for each of the dataset's fields. */
    public double[] of(List<double[]> population, Work work) {
        double[] losses = new double[population.size()];
        int columns = Math.max(
                1, Math.min(MAX_COLUMNS, MAX_TABLE_CELLS / (formulas.count() + formulas.terms() + sets.count())));
        for (int from = 0; from < losses.length; from += columns) {
            List<double[]> slice = population.subList(from, Math.min(losses.length, from + columns));
            Work threads = (long) kinds * slice.size() < WORTH_THREADS ? work.alone() : work.quietly();
            for (double[] part : tables.apply(own -> own.totals(slice, threads))) {
                for (int i = 0; i < part.length; i++) {
                    losses[from + i] += part[i];
                }
            }
        }
        Arrays.setAll(losses, i -> constant + losses[i] / pairs);
        return losses;
    }

    /** Scratch tables with a column for each chromosome. They are reused, since allocating costs as much as filling. */
    private final class Tables {
        private double[][] setWeights = new double[0][];
        private double[][] terms = new double[0][];
        private double[][] dots = {{}};
        private double[][] inverseNorms = new double[0][];

        List<double[]> totals(List<double[]> chromosomes, Work work) {
            int columns = chromosomes.size();
            if (dots[DotProducts.ZERO].length < columns) {
                setWeights = new double[sets.count()][columns];
                terms = new double[formulas.terms()][columns];
                dots = new double[formulas.count()][columns];
                inverseNorms = new double[normOfShape.length][columns];
            }
            for (int set = 0; set < setWeights.length; set++) {
                for (int i = 0; i < columns; i++) {
                    setWeights[set][i] = sets.weight(set, chromosomes.get(i));
                }
            }
            formulas.evaluate(setWeights, terms, dots, columns);
            for (int shape = 0; shape < inverseNorms.length; shape++) {
                invert(dots[normOfShape[shape]], inverseNorms[shape], columns);
            }
            return work.map(
                    "Training", factors.size(), task -> factors.get(task).loss(inverseNorms, dots, columns));
        }

        private static void invert(double[] squaredNorms, double[] inverses, int length) {
            for (int i = 0; i < length; i++) {
                inverses[i] = CosineModel.inverseNorm(squaredNorms[i]);
            }
        }
    }
}
