package likeness.learn.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import likeness.score.rules.TableRules;
import likeness.store.Table;
import likeness.work.InputException;
import likeness.work.Work;

/** A table with a class column as samples for the rule learner, and the way back from codes to its words. */
public final class CodedTable {
    public static final int MOST_CLASSES = 100;
    private static final int MOST_CATEGORIES = 200;

    private final Attribute outcome;
    private final List<Attribute> attributes;
    private final List<String> warnings = new ArrayList<>();
    private final Samples samples;

    /** A column that is not among the {@code chosen} is read as its values suggest. */
    public CodedTable(Table table, String className, Map<String, Treatment> chosen, Work work) {
        int classColumn = TableRules.requireColumn(table, className, "to take the class from");
        Map<Integer, Treatment> given = new HashMap<>();
        chosen.forEach((name, treatment) ->
                given.put(TableRules.requireColumn(table, name, "to read as you chose"), treatment));
        int[] classed = LearnedRows.classed(table, classColumn, work);
        if (classed.length < table.size()) {
            warnings.add(table.name() + ": rows with no class are left out (" + (table.size() - classed.length) + " of "
                    + table.size() + ").");
        }
        List<RawColumn> columns = RawColumn.read(table, LearnedRows.thinned(table, classed, classColumn), work);
        outcome = classes(columns.get(classColumn), table);
        List<Treatment> read = work.map(
                "Reading columns",
                columns.size(),
                column -> column == classColumn
                        ? Treatment.IGNORED
                        : Objects.requireNonNullElseGet(given.get(column), columns.get(column)::evidentTreatment));
        for (int column = 0; column < columns.size(); column++) {
            String name = table.columns().get(column);
            if (column != classColumn && read.get(column) == Treatment.IGNORED && !given.containsKey(column)) {
                warnings.add(table.name() + ": \"" + name + "\" only tells the rows apart, so no rule reads it.");
            }
        }
        attributes =
                work
                        .map(
                                "Binning columns",
                                columns.size(),
                                column -> attribute(columns.get(column), read.get(column)))
                        .stream()
                        .flatMap(Optional::stream)
                        .filter(attribute -> !attribute.symbols().isEmpty())
                        .toList();
        if (attributes.isEmpty()) {
            throw new InputException(table.name()
                    + " has nothing to learn from: besides the class, every column is ignored or has no value twice.");
        }
        samples = pack(work);
    }

    public Samples samples() {
        return samples;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** How many rows are learned from. */
    public int rows() {
        return outcome.codes().length;
    }

    public TableRules.Line line(Rule rule) {
        Map<String, String> when = new LinkedHashMap<>();
        for (int index : rule.conditions()) {
            Attribute attribute = attributes.get(index);
            when.put(attribute.name(), attribute.symbols().get(rule.symbols()[index]));
        }
        return new TableRules.Line(when, outcome.symbols().get(rule.conclusion()));
    }

    public TableRules rules(DecisionList list) {
        return new TableRules(
                outcome.name(),
                attributes.stream().map(Attribute::name).toList(),
                attributes.stream()
                        .filter(Attribute::isNumeric)
                        .map(Attribute::name)
                        .toList(),
                IntStream.range(0, list.size())
                        .mapToObj(slot -> line(list.rule(slot)))
                        .toList(),
                line(list.rule(list.size())).then());
    }

    private static Attribute classes(RawColumn column, Table table) {
        Attribute classes = Attribute.ofCategories(column, 1, MOST_CLASSES + 1);
        int count = classes.symbols().size();
        if (count < 2 || count > MOST_CLASSES) {
            throw new InputException("The column \"" + column.name() + "\" of " + table.name() + " holds "
                    + (count < 2 ? "fewer than 2" : "more than " + MOST_CLASSES)
                    + " classes. Choose a column that has from 2 to " + MOST_CLASSES + ".");
        }
        return classes;
    }

    private Optional<Attribute> attribute(RawColumn column, Treatment treatment) {
        return switch (treatment) {
            case CATEGORIES -> Optional.of(Attribute.ofCategories(column, 2, MOST_CATEGORIES));
            case NUMBERS -> Optional.of(Attribute.ofNumbers(column, outcome));
            case IGNORED -> Optional.empty();
        };
    }

    private Samples pack(Work work) {
        SampleCounter counter = new SampleCounter();
        for (int row = 0; row < rows(); row++) {
            int[] codes = new int[attributes.size()];
            for (int attribute = 0; attribute < codes.length; attribute++) {
                codes[attribute] = Math.max(-1, attributes.get(attribute).codes()[row]);
            }
            counter.add(codes, outcome.codes()[row]);
        }
        Alphabet alphabet =
                new Alphabet(attributes.stream().map(Attribute::spans).toList());
        int classes = outcome.symbols().size();
        return new Samples(alphabet, classes, counter, Pricing.choose(alphabet, classes, counter, work), rule -> true);
    }
}
