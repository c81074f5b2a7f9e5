package likeness.score.rules;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import likeness.store.Table;
import likeness.text.Folding;
import likeness.work.InputException;
import likeness.work.Work;

/**
 * An ordered list of rules for the rows of a table. The first rule that fits a row gives its class.
 *
 * @param columns those that the rules were learned from, in the order of a rule's string
 * @param numeric the columns that were binned
 * @param otherwise the class of a row that no rule fits
 */
public record TableRules(
        String classColumn,
        List<String> columns,
        List<String> numeric,
        List<Line> rules,
        @JsonProperty("default") String otherwise) {
    private static final int ROWS_PER_TASK = 8192;
    private static final int COLUMNS_NAMED = 25;

    /** One rule. For each column that it cares about, {@code when} has a category, a {@link Range} or {@code ?}. */
    public record Line(Map<String, String> when, String then) {
        public Line {
            when = Collections.unmodifiableMap(new LinkedHashMap<>(when));
        }
    }

    public TableRules {
        columns = List.copyOf(columns);
        numeric = List.copyOf(numeric);
        rules = List.copyOf(rules);
        for (Line rule : rules) {
            for (Map.Entry<String, String> condition : rule.when().entrySet()) {
                if (!columns.contains(condition.getKey())) {
                    throw new InputException(
                            "A rule asks about \"" + condition.getKey() + "\", which is not among the list's columns.");
                }
                if (numeric.contains(condition.getKey())
                        && !condition.getValue().equals(Cells.MISSING)) {
                    Range.parse(condition.getValue());
                }
            }
        }
    }

    /** The index of the column, however it is cased or spaced, or -1. */
    public static int columnOf(Table table, String name) {
        int exact = table.columns().indexOf(name);
        return exact >= 0
                ? exact
                : table.columns().stream().map(Folding::nameKey).toList().indexOf(Folding.nameKey(name));
    }

    /** The index of the column, or an error that says what it was wanted for. */
    public static int requireColumn(Table table, String name, String purpose) {
        int column = columnOf(table, name);
        if (column < 0) {
            throw new InputException(table.name() + " has no column \"" + name + "\" " + purpose + ". Its columns are "
                    + table.columns().stream().limit(COLUMNS_NAMED).collect(Collectors.joining(", "))
                    + (table.columns().size() > COLUMNS_NAMED ? " and more." : "."));
        }
        return column;
    }

    public RuleText text() {
        return new RuleText(columns, numeric);
    }

    /** The rule in a slot; the slot after the last rule is the default's, which has no condition. */
    public Line line(int slot) {
        return slot < rules.size() ? rules.get(slot) : new Line(Map.of(), otherwise);
    }

    /** For each row, the slot of the rule that decides it. */
    public int[] decide(Table table, Work work) {
        Set<Integer> numericColumns = new HashSet<>();
        List<Predicate<RowReader>> fits = new ArrayList<>();
        for (Line rule : rules) {
            Predicate<RowReader> all = row -> true;
            for (Map.Entry<String, String> condition : rule.when().entrySet()) {
                int column = requireColumn(table, condition.getKey(), "for the rules to read");
                boolean isNumeric = numeric.contains(condition.getKey());
                if (isNumeric) {
                    numericColumns.add(column);
                }
                all = all.and(check(column, isNumeric, condition.getValue()));
            }
            fits.add(all);
        }
        boolean[] decimalCommas = RowReader.decimalCommas(table, numericColumns);
        int[] deciding = new int[table.size()];
        work.forRanges("Applying rules", table.size(), ROWS_PER_TASK, (from, to) -> {
            RowReader reader = new RowReader(table, decimalCommas);
            for (int row = from; row < to; row++) {
                reader.moveTo(row);
                while (deciding[row] < fits.size() && !fits.get(deciding[row]).test(reader)) {
                    deciding[row]++;
                }
            }
        });
        return deciding;
    }

    private static Predicate<RowReader> check(int column, boolean isNumeric, String symbol) {
        if (!isNumeric) {
            String key = Cells.key(symbol);
            return row -> row.key(column).equals(key);
        }
        if (symbol.equals(Cells.MISSING)) {
            return row -> Double.isNaN(row.number(column));
        }
        Range range = Range.parse(symbol);
        return row -> range.holds(row.number(column));
    }
}
