package likeness.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;

/** The {@link HardRule}s of a job, by kind. An answer beats them all, and the first two kinds beat the third. */
public record HardRules(List<String> within, List<String> neverIfDifferent, List<String> alwaysIfSame) {
    public static final HardRules NONE = new HardRules(List.of(), List.of(), List.of());

    public HardRules {
        within = List.copyOf(within);
        neverIfDifferent = List.copyOf(neverIfDifferent);
        alwaysIfSame = List.copyOf(alwaysIfSame);
    }

    /** No rules are always {@link #NONE}, which spares a plain match the cost of linking a record's {@code equals}. */
    public static HardRules of(List<HardRule> rules) {
        if (rules.isEmpty()) {
            return NONE;
        }
        Function<HardRule.Kind, List<String>> columns = kind -> rules.stream()
                .filter(rule -> rule.kind() == kind)
                .map(HardRule::column)
                .toList();
        return new HardRules(
                columns.apply(HardRule.Kind.WITHIN),
                columns.apply(HardRule.Kind.NEVER_IF_DIFFERENT),
                columns.apply(HardRule.Kind.ALWAYS_IF_SAME));
    }

    /** Not called {@code isEmpty}, which Jackson would save as a property. */
    public boolean areNone() {
        return within.isEmpty() && neverIfDifferent.isEmpty() && alwaysIfSame.isEmpty();
    }

    public List<String> columns(HardRule.Kind kind) {
        return switch (kind) {
            case WITHIN -> within;
            case NEVER_IF_DIFFERENT -> neverIfDifferent;
            case ALWAYS_IF_SAME -> alwaysIfSame;
        };
    }

    public List<HardRule> all() {
        List<HardRule> all = new ArrayList<>();
        for (HardRule.Kind kind : HardRule.Kind.values()) {
            for (String column : columns(kind)) {
                all.add(new HardRule(kind, column));
            }
        }
        return List.copyOf(all);
    }

    public boolean has(HardRule rule) {
        return all().stream().anyMatch(rule::isSameAs);
    }

    public HardRules with(HardRule rule) {
        return has(rule)
                ? this
                : of(Stream.concat(all().stream(), Stream.of(rule)).toList());
    }

    public HardRules without(HardRule rule) {
        return of(all().stream().filter(other -> !other.isSameAs(rule)).toList());
    }

    /** These rules and the others. */
    public HardRules and(HardRules others) {
        return others.areNone() ? this : others.all().stream().reduce(this, HardRules::with, HardRules::and);
    }

    /** Only the rules whose columns the data has. */
    public HardRules on(Dataset dataset) {
        return of(all().stream()
                .filter(rule -> EveryColumn.has(dataset, rule.column()))
                .toList());
    }
}
