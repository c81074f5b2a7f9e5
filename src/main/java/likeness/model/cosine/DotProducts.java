package likeness.model.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import likeness.profile.Pair;

/**
 * Every dot product that the data needs, as a formula in the weights. A formula is an earlier one plus one product of
 * two label sets' weights, so those that start alike share their work. A squared norm is one of them too.
 */
final class DotProducts {
    /** The formula with no terms. */
    static final int ZERO = 0;

    private final Long2IntOpenHashMap termOfSets = new Long2IntOpenHashMap();
    private final LongArrayList setsOfTerm = new LongArrayList();
    private final Long2IntOpenHashMap formulaOfStep = new Long2IntOpenHashMap();
    private final IntArrayList earlier = IntArrayList.of(ZERO);
    private final IntArrayList lastTerm = IntArrayList.of(-1);

    int count() {
        return earlier.size();
    }

    /** The number of the product of two label sets' weights. */
    int term(int firstSet, int secondSet) {
        long sets = Pair.of(firstSet, secondSet);
        int term = termOfSets.getOrDefault(sets, -1);
        if (term < 0) {
            term = setsOfTerm.size();
            termOfSets.put(sets, term);
            setsOfTerm.add(sets);
        }
        return term;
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

    /** Fills in each formula's row from the label sets' weights. The row of {@link #ZERO} is never written. */
    void evaluate(double[][] setWeights, double[][] values, int chromosomes) {
        for (int formula = 1; formula < values.length; formula++) {
            long sets = setsOfTerm.getLong(lastTerm.getInt(formula));
            plusProduct(
                    values[earlier.getInt(formula)],
                    setWeights[Pair.left(sets)],
                    setWeights[Pair.right(sets)],
                    values[formula],
                    chromosomes);
        }
    }

    private static void plusProduct(double[] base, double[] first, double[] second, double[] sum, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] = base[i] + first[i] * second[i];
        }
    }
}
