package likeness.format.export;

import java.io.File;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import likeness.text.Folding;
import likeness.work.InputException;

/**
 * The rules of merged rows.
 *
 * @param usual for the columns that have none of their own
 */
public record Survivorship(Survivor usual, Map<String, Survivor> byColumn) {
    public static final Survivorship COMMONEST = new Survivorship(Survivor.COMMONEST, Map.of());

    public Survivorship {
        if (usual.rule() == Survivor.Rule.SUM) {
            throw new InputException("A sum needs a column of numbers. Write COLUMN=sum.");
        }
        byColumn = Collections.unmodifiableMap(new LinkedHashMap<>(byColumn));
    }

    /** Reads the values of {@code --keep}, each {@code RULE} or {@code COLUMN=RULE}. A later one replaces an earlier. */
    public static Survivorship parse(List<String> keeps) {
        Survivorship rules = COMMONEST;
        for (String keep : keeps) {
            rules = rules.with(keep);
        }
        return rules;
    }

    /** With one more value of {@code --keep}. */
    public Survivorship with(String keep) {
        int sign = keep.indexOf('=');
        String column = keep.substring(0, Math.max(0, sign)).strip();
        String rule = keep.substring(sign + 1);
        // A source may be given by its path, and a folder's name may hold an equals sign.
        boolean isPath = column.contains(File.separator)
                && rule.contains(File.separator)
                && Survivor.ruleNamedIn(rule).isEmpty();
        return sign < 0 || isPath ? withUsual(Survivor.parse(keep)) : with(column, Survivor.parse(rule));
    }

    public Survivorship withUsual(Survivor survivor) {
        return new Survivorship(survivor, byColumn);
    }

    public Survivorship with(String column, Survivor survivor) {
        Map<String, Survivor> rules = new LinkedHashMap<>(without(column).byColumn);
        rules.put(column, survivor);
        return new Survivorship(usual, rules);
    }

    /** The same rules for sources under new names, as when next month's files have come. */
    public Survivorship renaming(Map<String, String> sources) {
        UnaryOperator<Survivor> rename = survivor -> survivor.rule() == Survivor.Rule.PREFERRED_SOURCE
                ? Survivor.preferring(sources.getOrDefault(survivor.argument(), survivor.argument()))
                : survivor;
        Map<String, Survivor> rules = new LinkedHashMap<>(byColumn);
        rules.replaceAll((column, survivor) -> rename.apply(survivor));
        return new Survivorship(rename.apply(usual), rules);
    }

    public Survivorship without(String column) {
        Map<String, Survivor> rules = new LinkedHashMap<>(byColumn);
        rules.keySet().removeIf(name -> Folding.nameKey(name).equals(Folding.nameKey(column)));
        return new Survivorship(usual, rules);
    }
}
