package likeness.learn.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import likeness.score.rules.Cells;
import likeness.score.rules.Range;

/**
 * A column as rules see it.
 *
 * @param symbols as they are written in a rule
 * @param spans the codes that each symbol holds
 * @param codes each row's; negative for a value that has no symbol, and so fits only {@code *}
 */
record Attribute(String name, boolean isNumeric, List<String> symbols, List<Alphabet.Span> spans, int[] codes) {
    /** The commonest categories, seen at least {@code leastRows} times, each under its commonest spelling. */
    static Attribute ofCategories(RawColumn column, int leastRows, int mostCategories) {
        List<String> texts = column.texts();
        int[] rowsOfText = new int[texts.size()];
        Arrays.stream(column.textOfRow()).forEach(text -> rowsOfText[text]++);
        List<String> keys = texts.stream().map(Cells::key).toList();
        Map<String, Integer> rowsOfKey = new HashMap<>();
        Map<String, Integer> spelling = new HashMap<>();
        Comparator<Integer> commonestFirst =
                Comparator.<Integer>comparingInt(text -> -rowsOfText[text]).thenComparing(texts::get);
        for (int text = 0; text < texts.size(); text++) {
            rowsOfKey.merge(keys.get(text), rowsOfText[text], Integer::sum);
            spelling.merge(keys.get(text), text, BinaryOperator.minBy(commonestFirst));
        }
        List<String> kept = rowsOfKey.entrySet().stream()
                .filter(entry -> entry.getValue() >= leastRows)
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(mostCategories)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        List<String> symbols = kept.stream()
                .map(key -> key.equals(Cells.MISSING)
                        ? key
                        : texts.get(Objects.requireNonNull(spelling.get(key))).strip())
                .toList();
        int[] codeOfText = keys.stream()
                .mapToInt(key -> Collections.binarySearch(kept, key))
                .toArray();
        return new Attribute(
                column.name(),
                false,
                symbols,
                Alphabet.categories(kept.size()),
                Arrays.stream(column.textOfRow()).map(text -> codeOfText[text]).toArray());
    }

    /** A code for each bin and a symbol for each run of bins, and one more of both if some rows have no number. */
    static Attribute ofNumbers(RawColumn column, Attribute outcome) {
        double[] ofText = column.numbers();
        double[] numbers = Arrays.stream(column.textOfRow())
                .mapToDouble(text -> ofText[text])
                .toArray();
        double[] cuts = Cuts.find(numbers, outcome.codes(), outcome.symbols().size());
        int bins = cuts.length + 1;
        List<String> symbols = new ArrayList<>();
        List<Alphabet.Span> spans = new ArrayList<>();
        for (int first = 0; first < bins; first++) {
            // The run of all bins would say next to nothing.
            for (int last = first; last < (first == 0 ? bins - 1 : bins); last++) {
                symbols.add(new Range(
                                first == 0 ? Double.NEGATIVE_INFINITY : cuts[first - 1],
                                last == bins - 1 ? Double.POSITIVE_INFINITY : cuts[last])
                        .symbol());
                spans.add(new Alphabet.Span(first, last));
            }
        }
        if (Arrays.stream(numbers).anyMatch(Double::isNaN)) {
            symbols.add(Cells.MISSING);
            spans.add(new Alphabet.Span(bins, bins));
        }
        int[] codes = Arrays.stream(numbers)
                .mapToInt(number -> Double.isNaN(number) ? bins : Math.abs(Arrays.binarySearch(cuts, number) + 1))
                .toArray();
        return new Attribute(column.name(), true, symbols, spans, codes);
    }
}
