package likeness.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import likeness.score.rules.Cells;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.work.InputException;
import likeness.work.Work;

/** A list of rules applied to a table, and how it did on those rows that have a class. */
public final class RuleEvaluation {
    private static final int MOST_CLASSES = 1000;
    private static final int NO_CLASS = -1;

    private final TableRules rules;
    private final Table table;
    private final int[] deciding;
    private final int[] classOfRow;
    private final int[] classOfSlot;
    private final List<String> classes = new ArrayList<>();
    private final Map<String, Integer> classOfKey = new HashMap<>();
    private final int[] covered;
    private final int[][] counts;

    /** The table needs no class column. */
    public RuleEvaluation(TableRules rules, Table table, Work work) {
        this.rules = rules;
        this.table = table;
        int slots = rules.rules().size() + 1;
        deciding = rules.decide(table, work);
        classOfSlot = IntStream.range(0, slots)
                .map(slot -> classOf(rules.line(slot).then()))
                .toArray();
        int column = TableRules.columnOf(table, rules.classColumn());
        classOfRow = IntStream.range(0, table.size())
                .map(row -> column < 0 ? NO_CLASS : classOf(table.cell(row, column)))
                .toArray();
        covered = new int[slots];
        counts = new int[slots][classes.size()];
        for (int row = 0; row < deciding.length; row++) {
            covered[deciding[row]]++;
            if (classOfRow[row] != NO_CLASS) {
                counts[deciding[row]][classOfRow[row]]++;
            }
        }
    }

    public TableRules rules() {
        return rules;
    }

    public Table table() {
        return table;
    }

    /** The slot (the position in the list, the default being last) of the rule that decides the row. */
    public int deciding(int row) {
        return deciding[row];
    }

    /** Whether the row has a class, and its rule gives another. */
    public boolean isWrong(int row) {
        return classOfRow[row] != NO_CLASS && classOfRow[row] != classOfSlot[deciding[row]];
    }

    /** How many rows the rule in this slot decides. */
    public int covered(int slot) {
        return covered[slot];
    }

    /** Among the rows with a class that the slot's rule decides, the share it gets right; empty if there are none. */
    public OptionalDouble accuracy(int slot) {
        return share(right(slot), Arrays.stream(counts[slot]).sum());
    }

    public OptionalDouble accuracy() {
        return share(right(), judged());
    }

    /** How many rows have a class. */
    public int judged() {
        return Arrays.stream(counts).flatMapToInt(Arrays::stream).sum();
    }

    public int right() {
        return IntStream.range(0, counts.length).map(this::right).sum();
    }

    /** Every class that a rule gives or a row has, in alphabetical order. */
    public List<String> classes() {
        return classes.stream().sorted().toList();
    }

    /** A cell of the confusion matrix, for two of the {@link #classes()}. */
    public int count(String actual, String given) {
        int actualClass = classes.indexOf(actual);
        int givenClass = classes.indexOf(given);
        return IntStream.range(0, counts.length)
                .filter(slot -> classOfSlot[slot] == givenClass)
                .map(slot -> counts[slot][actualClass])
                .sum();
    }

    private int right(int slot) {
        return classOfSlot[slot] == NO_CLASS ? 0 : counts[slot][classOfSlot[slot]];
    }

    private int classOf(String cell) {
        String key = Cells.key(cell);
        return key.equals(Cells.MISSING) ? NO_CLASS : classOfKey.computeIfAbsent(key, unused -> addClass(cell.strip()));
    }

    private int addClass(String name) {
        if (classes.size() == MOST_CLASSES) {
            throw new InputException("The column \"" + rules.classColumn() + "\" of " + table.name()
                    + " holds more than " + MOST_CLASSES + " values, so they are not the rules' classes. Rename it.");
        }
        classes.add(name);
        return classes.size() - 1;
    }

    static OptionalDouble share(int part, int whole) {
        return whole == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) part / whole);
    }
}
