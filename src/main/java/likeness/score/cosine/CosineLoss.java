package likeness.score.cosine;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import likeness.score.LogLoss;
import likeness.truth.Truth;
import likeness.work.Scratch;
import likeness.work.Work;

/**
 * A {@link Fitness} over every training pair, for a whole population at once. It equals the plain definition but for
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
    private final long matches;
    private long sharingPairs;
    private long sharingMatches;
    private int kinds;

    public CosineLoss(ValueIndex index, Truth truth, Work work) {
        PairKinds merged = new PairKinds(index, truth, work);
        sets = index.sets();
        formulas = merged.formulas();
        normOfShape = merged.normOfShape();
        pairs = truth.known();
        matches = truth.matches();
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
    }

    /** The loss of the true pairs that share no value, which no weights can remove. */
    public double floor(Fitness fitness) {
        double lost = (double) (matches - sharingMatches);
        return switch (fitness) {
            case LOG_LOSS -> lost * LogLoss.of(0, true) / pairs;
            case BALANCED_LOG_LOSS -> lost * LogLoss.of(0, true) * balance(true) / pairs;
            case F1 -> lost / (matches + sharingMatches);
            case AVERAGE_PRECISION -> lost / matches * (1 - (double) matches / pairs);
        };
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
    public double[] of(Fitness fitness, List<double[]> population, Work work) {
        double[] losses = new double[population.size()];
        int columns = Math.max(
                1, Math.min(MAX_COLUMNS, MAX_TABLE_CELLS / (formulas.count() + formulas.terms() + sets.count())));
        for (int from = 0; from < losses.length; from += columns) {
            List<double[]> slice = population.subList(from, Math.min(losses.length, from + columns));
            Work threads = (long) kinds * slice.size() < WORTH_THREADS ? work.alone() : work.quietly();
            System.arraycopy(tables.apply(own -> own.losses(fitness, slice, threads)), 0, losses, from, slice.size());
        }
        return losses;
    }

    /** What a pair counts for, if the matches are to weigh as much as all other pairs. */
    private double balance(boolean match) {
        return pairs / (2.0 * (match ? matches : pairs - matches));
    }

    /** Scratch tables with a column for each chromosome. They are reused, since allocating costs as much as filling. */
    private final class Tables {
        private double[][] setWeights = new double[0][];
        private double[][] terms = new double[0][];
        private double[][] dots = {{}};
        private double[][] inverseNorms = new double[0][];

        double[] losses(Fitness fitness, List<double[]> chromosomes, Work work) {
            fill(chromosomes);
            int columns = chromosomes.size();
            return switch (fitness) {
                case LOG_LOSS -> logLosses(1, 1, floor(fitness), columns, work);
                case BALANCED_LOG_LOSS -> logLosses(balance(true), balance(false), floor(fitness), columns, work);
                case F1 -> shortfalls(ScoreLevels::bestF1, columns, work);
                case AVERAGE_PRECISION -> shortfalls(ScoreLevels::averagePrecision, columns, work);
            };
        }

        private double[] logLosses(double ofMatch, double ofOther, double floor, int columns, Work work) {
            List<double[]> parts = work.map(
                    "Training", factors.size(), task -> factors.get(task).loss(inverseNorms, dots, columns));
            double[] losses = new double[columns];
            for (int task = 0; task < parts.size(); task++) {
                double weight = factors.get(task).match() ? ofMatch : ofOther;
                double[] part = parts.get(task);
                for (int i = 0; i < columns; i++) {
                    losses[i] += weight * part[i];
                }
            }
            long othersApart = pairs - sharingPairs - (matches - sharingMatches);
            double constant = floor + othersApart * LogLoss.of(0, false) * ofOther / pairs;
            Arrays.setAll(losses, i -> constant + losses[i] / pairs);
            return losses;
        }

        /** How far each chromosome's measure falls short of 1. */
        private double[] shortfalls(ToDoubleFunction<ScoreLevels> measure, int columns, Work work) {
            return work.map("Training", columns, this::levels).stream()
                    .mapToDouble(levels -> Math.max(0, 1 - measure.applyAsDouble(levels)))
                    .toArray();
        }

        private ScoreLevels levels(int chromosome) {
            DoubleArrayList matchScores = new DoubleArrayList();
            factors.stream()
                    .filter(Factors::match)
                    .forEach(group -> group.forEachScore(inverseNorms, dots, chromosome, matchScores::add));
            ScoreLevels levels = new ScoreLevels(matchScores.toDoubleArray(), matches, pairs);
            for (Factors group : factors) {
                group.forEachScore(
                        inverseNorms, dots, chromosome, score -> levels.add(score, group.match(), group.pairsEach()));
            }
            return levels;
        }

        private void fill(List<double[]> chromosomes) {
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
        }

        private static void invert(double[] squaredNorms, double[] inverses, int length) {
            for (int i = 0; i < length; i++) {
                inverses[i] = CosineModel.inverseNorm(squaredNorms[i]);
            }
        }
    }
}
