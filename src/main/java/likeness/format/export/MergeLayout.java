package likeness.format.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.text.Folding;
import likeness.text.Wording;
import likeness.work.InputException;

/** The columns of one dataset's merged rows, and which of them go together. It does not depend on the rules. */
public final class MergeLayout {
    private static final String NAMER = "A rule for merged rows";

    /** Columns, by index, that follow one rule and so take their values from the same rows. */
    record Unit(List<Integer> columns, Survivor survivor) {}

    private final Dataset dataset;
    private final EveryColumn every;
    private final List<MergedColumn> columns;
    private final List<List<Integer>> wholes;

    public MergeLayout(Dataset dataset) {
        this.dataset = dataset;
        this.every = EveryColumn.of(dataset);
        this.columns = MergedColumn.of(dataset, every);
        this.wholes = Wholes.of(columns);
    }

    public Dataset dataset() {
        return dataset;
    }

    public List<String> names() {
        return columns.stream().map(MergedColumn::name).toList();
    }

    /** The columns that make up one name or address with this one, itself included. */
    private List<String> wholeOf(int column) {
        return wholes.stream()
                .filter(whole -> whole.contains(column))
                .flatMap(List::stream)
                .sorted()
                .map(part -> columns.get(part).name())
                .toList();
    }

    /** The rules that make sense for the column. */
    public List<Survivor> choices(int column) {
        FieldType type = columns.get(column).type();
        boolean mayBeNumber = Set.of(
                        FieldType.NUMBER,
                        FieldType.AMOUNT,
                        FieldType.CATEGORY,
                        FieldType.NOISE,
                        FieldType.PLAIN,
                        FieldType.IDENTIFIER)
                .contains(type);
        return Stream.concat(choices().stream(), mayBeNumber ? Stream.of(Survivor.SUM) : Stream.empty())
                .toList();
    }

    /** The rules that make sense for any column. */
    public List<Survivor> choices() {
        List<Survivor> choices = new ArrayList<>(List.of(Survivor.COMMONEST, Survivor.LONGEST));
        for (MergedColumn column : columns) {
            if (holdsDates(column)) {
                choices.add(new Survivor(Survivor.Rule.NEWEST, column.name()));
                choices.add(new Survivor(Survivor.Rule.OLDEST, column.name()));
            }
        }
        if (dataset.sources().size() > 1) {
            dataset.sources().forEach(source -> choices.add(Survivor.preferring(source)));
        }
        choices.add(Survivor.ALL);
        return choices;
    }

    /** The rule that each column follows: its own, that of its name or address, or the usual one. */
    public List<Survivor> survivors(Survivorship rules) {
        Survivor[] survivors = new Survivor[columns.size()];
        units(rules).forEach(unit -> unit.columns().forEach(column -> survivors[column] = unit.survivor()));
        return List.of(survivors);
    }

    /** With this rule for the column. One that picks a row takes the place of any other such for its name or address. */
    public Survivorship with(Survivorship rules, int column, Survivor survivor) {
        Survivorship changed = rules;
        for (Map.Entry<String, Survivor> old : rules.byColumn().entrySet()) {
            int other = indexOf(old.getKey());
            boolean isRival = survivor.rule().picks()
                    && old.getValue().rule().picks()
                    && wholeOf(column).contains(columns.get(other).name());
            changed = other == column || isRival ? changed.without(old.getKey()) : changed;
        }
        return changed.with(columns.get(column).name(), survivor);
    }

    /** The rules without those that name a column or a source which this data lacks. */
    public Survivorship asFarAsPossible(Survivorship rules) {
        Survivorship kept =
                Survivorship.COMMONEST.withUsual(canFollow(rules.usual()) ? rules.usual() : Survivor.COMMONEST);
        for (Map.Entry<String, Survivor> rule : rules.byColumn().entrySet()) {
            int column = placeOf(rule.getKey());
            kept = column >= 0 && canFollow(rule.getValue()) ? with(kept, column, rule.getValue()) : kept;
        }
        return kept;
    }

    EveryColumn every() {
        return every;
    }

    List<MergedColumn> columns() {
        return columns;
    }

    /** A rule for one part of a name or an address holds for all its parts, unless it combines values. */
    List<Unit> units(Survivorship rules) {
        Map<Integer, Survivor> own = new HashMap<>();
        rules.byColumn().forEach((name, survivor) -> own.put(indexOf(name), survivor));
        List<Unit> units = new ArrayList<>();
        for (List<Integer> whole : wholes) {
            List<Integer> together = new ArrayList<>();
            Survivor shared = sharedRule(whole, own).orElse(rules.usual());
            for (int column : whole) {
                Survivor survivor = own.getOrDefault(column, shared);
                if (survivor.rule().picks()) {
                    together.add(column);
                } else {
                    units.add(new Unit(List.of(column), survivor));
                }
            }
            if (!together.isEmpty()) {
                units.add(new Unit(together, shared));
            }
        }
        return units;
    }

    private Optional<Survivor> sharedRule(List<Integer> whole, Map<Integer, Survivor> own) {
        List<Survivor> picking = whole.stream()
                .filter(own::containsKey)
                .map(own::get)
                .filter(survivor -> survivor.rule().picks())
                .distinct()
                .toList();
        if (picking.size() > 1) {
            throw new InputException("The columns " + Wording.quoteAll(wholeOf(whole.get(0)))
                    + " come whole from one row, so they cannot keep both "
                    + picking.get(0).describe() + " and " + picking.get(1).describe() + ". Give them one rule.");
        }
        return picking.stream().findFirst();
    }

    private int indexOf(String name) {
        int column = placeOf(name);
        if (column < 0) {
            throw new InputException(NAMER + " names " + Wording.quote(name)
                    + ", which they do not have. Their columns are " + Wording.quoteAll(names()) + ".");
        }
        return column;
    }

    /** The column of this name, or of the field that a column of this name is lined up with, or -1. */
    private int placeOf(String name) {
        int named = names().stream().map(Folding::nameKey).toList().indexOf(Folding.nameKey(name));
        if (named >= 0 || !EveryColumn.has(dataset, name)) {
            return named;
        }
        return columns.stream().map(MergedColumn::field).toList().indexOf(every.field(name, NAMER));
    }

    private boolean canFollow(Survivor survivor) {
        return survivor.rule() == Survivor.Rule.PREFERRED_SOURCE
                ? dataset.sources().contains(survivor.argument())
                : !survivor.rule().goesByDate() || EveryColumn.has(dataset, survivor.argument());
    }

    private boolean holdsDates(MergedColumn column) {
        return column.type() == FieldType.DATE
                || column.type() == FieldType.TIMESTAMP
                || (column.type() != FieldType.BIRTH_DATE
                        && IntStream.range(0, dataset.files().size())
                                .filter(column::isIn)
                                .anyMatch(file -> every.dataset()
                                        .files()
                                        .get(file)
                                        .uses()
                                        .get(column.columnsOfFile()[file][0])
                                        .notation()
                                        .isDate()));
    }
}
