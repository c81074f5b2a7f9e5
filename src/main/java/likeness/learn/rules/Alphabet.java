package likeness.learn.rules;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import likeness.pairs.Pair;

/**
 * The symbols of each attribute. A sample has a code for each attribute, and a symbol stands for a run of codes: one
 * for a category, and one or more neighbouring bins for a number.
 */
record Alphabet(List<List<Span>> spans) {
    /** The codes from {@code first} to {@code last}, both included. */
    record Span(int first, int last) {
        boolean holds(int code) {
            return code >= first && code <= last;
        }
    }

    static List<Span> categories(int size) {
        return IntStream.range(0, size).mapToObj(code -> new Span(code, code)).toList();
    }

    int attributes() {
        return spans.size();
    }

    /** How many symbols the attribute has besides {@link Rule#ANY}. */
    int size(int attribute) {
        return spans.get(attribute).size();
    }

    boolean fits(Rule rule, int[] codes) {
        return Arrays.stream(rule.conditions())
                .allMatch(attribute ->
                        spans.get(attribute).get(rule.symbols()[attribute]).holds(codes[attribute]));
    }

    /** One of the symbols that hold the code, or {@link Rule#ANY} if none does. */
    int symbolFor(int attribute, int code, RandomGenerator random) {
        int chosen = Rule.ANY;
        int holders = 0;
        for (int symbol = 0; symbol < size(attribute); symbol++) {
            if (spans.get(attribute).get(symbol).holds(code) && random.nextInt(++holders) == 0) {
                chosen = symbol;
            }
        }
        return chosen;
    }

    /** The share of positions at which two of the rules differ, as the mean over all pairs of them. */
    double diversity(List<Rule> rules) {
        long agreeing = 0;
        for (int attribute = 0; attribute < attributes(); attribute++) {
            int[] holders = new int[size(attribute) + 1];
            for (Rule rule : rules) {
                agreeing += holders[rule.symbols()[attribute] - Rule.ANY]++;
            }
        }
        return 1 - (double) agreeing / attributes() / Math.max(1, Pair.countAmong(rules.size()));
    }
}
