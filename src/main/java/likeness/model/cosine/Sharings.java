package likeness.model.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import likeness.work.InputException;

/** Counts the times that two profiles share a value, and refuses the data as soon as they are too many to visit. */
final class Sharings {
    static final long LIMIT = 60_000_000;

    private final List<String> labels;
    private final IntFunction<String> textOfValue;
    private final IntArrayList holders = new IntArrayList();
    private long total;
    private int commonest;
    private int labelOfCommonest;

    Sharings(List<String> labels, IntFunction<String> textOfValue) {
        this.labels = labels;
        this.textOfValue = textOfValue;
    }

    /** Counts one more profile with the value. */
    void add(int value, int label) {
        if (value >= holders.size()) {
            holders.size(2 * value + 1);
        }
        int earlier = holders.set(value, holders.getInt(value) + 1);
        total += earlier;
        if (earlier >= holders.getInt(commonest)) {
            commonest = value;
            labelOfCommonest = label;
        }
        if (total > LIMIT) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The cosine model compares every pair that shares a value, and here pairs share one more than %,d times,"
                            + " which is its limit. At least %,d profiles have \"%.60s\" under %s. Ignore such columns, or use the evidence model.",
                    LIMIT,
                    holders.getInt(commonest),
                    textOfValue.apply(commonest),
                    labels.get(labelOfCommonest)));
        }
    }
}
