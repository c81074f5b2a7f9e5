package likeness.lookup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import likeness.cluster.HardRule;
import likeness.cluster.HardRules;
import likeness.compare.Spellings;
import likeness.lookup.Found.Hit;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValue;
import likeness.store.ProfileFile;
import likeness.text.Blanks;
import likeness.text.Notation;
import likeness.work.Scratch;

/** The user's {@link HardRules} between a query and its candidates. Safe to use from any thread. */
final class QueryRules {
    private record Rule(HardRule.Kind kind, String field, FieldType type, Notation ofQueries) {}

    private final Dataset list;
    private final List<Rule> rules = new ArrayList<>();
    private final Scratch<Spellings> spellings = new Scratch<>(Spellings::new);

    /** Warns of each rule whose column is not among those compared, since it cannot hold. */
    QueryRules(HardRules all, SharedFields shared, Consumer<String> warnings) {
        list = shared.list();
        for (HardRule rule : all.all()) {
            String name = list.aliases().getOrDefault(rule.column(), rule.column());
            int field = list.fieldIndex(name);
            if (field >= 0 && shared.isOnBothSides(field)) {
                rules.add(new Rule(
                        rule.kind(),
                        name,
                        shared.schema().type(field),
                        list.firstUses().get(field).notation()));
            } else {
                warnings.accept("The rule '" + rule.describe()
                        + "' is not applied, because the two lists are not compared by that column.");
            }
        }
    }

    /** The hit with a score of 0 if a rule forbids it, or else of 1 if a rule demands it. */
    Hit applyTo(Hit hit, List<FieldValue> query) {
        double score = hit.score();
        for (Rule rule : rules) {
            Set<Long> asked = keys(
                    rule,
                    query.stream()
                            .filter(value -> list.fieldIndex(value.field()) == list.fieldIndex(rule.field()))
                            .map(value -> rule.ofQueries().standard(value.value())));
            Set<Long> held = keys(rule, valuesOf(hit.profile(), list.fieldIndex(rule.field())));
            boolean agree = !Collections.disjoint(asked, held);
            boolean isForbidden =
                    switch (rule.kind()) {
                        case WITHIN -> !agree;
                        case NEVER_IF_DIFFERENT -> !agree && !asked.isEmpty() && !held.isEmpty();
                        case ALWAYS_IF_SAME -> false;
                    };
            if (isForbidden) {
                return new Hit(hit.profile(), 0);
            }
            score = agree && rule.kind() == HardRule.Kind.ALWAYS_IF_SAME ? 1 : score;
        }
        return new Hit(hit.profile(), score);
    }

    private Stream<String> valuesOf(int profile, int field) {
        int number = list.fileOf(profile);
        ProfileFile file = list.files().get(number);
        return Arrays.stream(file.fieldColumns())
                .filter(column -> list.fieldOf(number, column) == field)
                .boxed()
                .flatMap(column -> file.table().cells(list.rowOf(profile), column).stream()
                        .map(file.uses().get(column).notation()::standard));
    }

    private Set<Long> keys(Rule rule, Stream<String> values) {
        return spellings.apply(spelling -> values.filter(value -> !Blanks.isBlank(value))
                .filter(value -> rule.kind() == HardRule.Kind.ALWAYS_IF_SAME
                        ? !spelling.mayBePlaceholder(rule.type(), value)
                        : !spelling.isPlaceholder(rule.type(), value))
                .map(value -> spelling.key(rule.type(), value))
                .collect(Collectors.toSet()));
    }
}
