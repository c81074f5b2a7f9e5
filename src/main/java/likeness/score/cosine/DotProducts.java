package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import likeness.pairs.Pair;

/**
 * Every dot product that the data needs, as a formula in the weights. A formula is an earlier one plus one product of
 * two field sets' weights, so those that start alike share their work. A squared norm is one of them too.
 */
final class DotProducts {
    /** The formula with no terms. */
    static final int ZERO = 0;

    private final Long2IntOpenHashMap termOfSets = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap termOfSquares = new Long2IntOpenHashMap();
    private final LongArrayList setsOfTerm = new LongArrayList();
    private final IntArrayList timesOfTerm = new IntArrayList();
    private final Long2IntOpenHashMap formulaOfStep = new Long2IntOpenHashMap();
    private final IntArrayList earlier = IntArrayList.of(ZERO);
    private final IntArrayList lastTerm = IntArrayList.of(-1);

    int count() {
        return earlier.size();
    }

    /** The number of the product of two field sets' weights. */
    int term(int firstSet, int secondSet) {
        long sets = Pair.of(firstSet, secondSet);
        return termOfSets.computeIfAbsent(sets, unused -> add(sets, 1));
    }

    /** The number of a set's squared weight, taken several times: one step for all of a profile's values under it. */
    int squares(int set, int times) {
        return times == 1
                ? term(set, set)
                : termOfSquares.computeIfAbsent(ValueIndex.pack(set, times), unused -> add(Pair.of(set, set), times));
    }

    int plus(int formula, int term) {
        long step = ValueIndex.pack(formula, term);
        int sum = formulaOfStep.get(step);
        if (sum == ZERO) {
            sum = count();
            formulaOfStep.put(step, sum);
            earlier.add(formula);
            lastTerm.add(term);
        }
        return sum;
    }

    int terms() {
        return setsOfTerm.size();
    }

    /** Fills in each term's row from the field sets' weights, and then each formula's. The row of {@link #ZERO} is never written. */
    void evaluate(double[][] setWeights, double[][] terms, double[][] values, int chromosomes) {
        for (int term = 0; term < terms.length; term++) {
            long sets = setsOfTerm.getLong(term);
            multiply(
                    timesOfTerm.getInt(term),
                    setWeights[Pair.left(sets)],
                    setWeights[Pair.right(sets)],
                    terms[term],
                    chromosomes);
        }
        for (int formula = 1; formula < values.length; formula++) {
            sum(values[earlier.getInt(formula)], terms[lastTerm.getInt(formula)], values[formula], chromosomes);
        }
    }

    private int add(long sets, int times) {
        setsOfTerm.add(sets);
        timesOfTerm.add(times);
        return setsOfTerm.size() - 1;
    }

    private static void multiply(double times, double[] first, double[] second, double[] product, int length) {
        for (int i = 0; i < length; i++) {
            product[i] = times * first[i] * second[i];
        }
    }

    private static void sum(double[] first, double[] second, double[] sum, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] = first[i] + second[i];
        }
    }
}
