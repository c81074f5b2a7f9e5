package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import likeness.work.InputException;

/** Counts the times that two profiles share a value, and refuses the data as soon as they are too many to visit. */
final class Sharings {
    static final long LIMIT = 60_000_000;

    private final List<String> fields;
    private final IntFunction<String> textOfValue;
    private final IntArrayList holders = new IntArrayList();
    private long total;
    private int commonest;
    private int fieldOfCommonest;

    Sharings(List<String> fields, IntFunction<String> textOfValue) {
        this.fields = fields;
        this.textOfValue = textOfValue;
    }

    /** Counts one more profile with the value. */
    void add(int value, int field) {
        if (value >= holders.size()) {
            holders.size(2 * value + 1);
        }
        int earlier = holders.set(value, holders.getInt(value) + 1);
        total += earlier;
        if (earlier >= holders.getInt(commonest)) {
            commonest = value;
            fieldOfCommonest = field;
        }
        if (total > LIMIT) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The cosine model compares every pair that shares a value, and here pairs share one more than %,d times,"
                            + " which is its limit. At least %,d profiles have \"%.60s\" under %s. Ignore such columns, or use the evidence model.",
                    LIMIT,
                    holders.getInt(commonest),
                    textOfValue.apply(commonest),
                    fields.get(fieldOfCommonest)));
        }
    }
}
