package likeness.learn.rules;

import java.util.Arrays;

/**
 * Kantardzic's classifier: a string with one symbol for each attribute, a class and a strength.
 *
 * @param symbols each is an index into its attribute's symbols, or {@link #ANY}; never changed
 */
public record Rule(int[] symbols, int conclusion, double strength) {
    /** The don't-care symbol, {@code *}. */
    public static final int ANY = -1;

    /** How far one cycle moves an inherited strength towards the measured one. */
    private static final double UPDATE_RATE = 0.8;

    static Rule ofAnything(int attributes) {
        int[] symbols = new int[attributes];
        Arrays.fill(symbols, ANY);
        return new Rule(symbols, 0, 0);
    }

    Rule with(int attribute, int symbol) {
        int[] changed = symbols.clone();
        changed[attribute] = symbol;
        return new Rule(changed, conclusion, strength);
    }

    Rule withStrength(double newStrength) {
        return new Rule(symbols, conclusion, newStrength);
    }

    /** The rule after a cycle that measured this strength. One that inherited none takes it whole. */
    Rule updated(double measured) {
        return withStrength(strength == 0 ? measured : UPDATE_RATE * measured + (1 - UPDATE_RATE) * strength);
    }

    /** The attributes that the rule cares about. */
    int[] conditions() {
        int[] conditions = new int[symbols.length];
        int count = 0;
        for (int attribute = 0; attribute < symbols.length; attribute++) {
            if (symbols[attribute] != ANY) {
                conditions[count++] = attribute;
            }
        }
        return Arrays.copyOf(conditions, count);
    }
}
