package likeness.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import likeness.schema.EveryColumn;
import likeness.store.ColumnUse;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.store.Role;

/** Lays out a few profiles field by field, and marks where they differ. Safe on any thread. */
public final class SideBySide {
    /** Finding the differing words of longer texts would take too long to be worth it. */
    private static final int LONGEST_MARKED = 1000;

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    /** A profile's values under one field. The key is the same for other spellings of them. */
    private record Value(String text, String standard, long key) {
        static final Value NONE = new Value("", "", 0);
    }

    private final EveryColumn columns;

    private final Dataset dataset;

    public SideBySide(Dataset dataset) {
        this.dataset = dataset;
        this.columns = EveryColumn.of(dataset);
    }

    /** The compared fields and then the ignored columns, as far as any of the profiles has a value in them. */
    public List<String> filledFields(int[] profiles) {
        Set<Integer> filled = new HashSet<>();
        FieldValueCursor cursor = new FieldValueCursor(columns.dataset());
        for (int profile : profiles) {
            for (cursor.moveTo(profile); cursor.next(); ) {
                filled.add(cursor.field());
            }
        }
        Stream<String> ignored = dataset.files().stream()
                .flatMap(file -> file.uses().stream())
                .filter(use -> use.role() == Role.IGNORED)
                .map(ColumnUse::field);
        return Stream.concat(dataset.fieldsInColumnOrder().stream(), ignored)
                .filter(field -> filled.remove(columns.dataset().fieldIndex(field)))
                .toList();
    }

    /**
     * For each profile, its value in each field. A value differs unless it is the one that most of the profiles have;
     * where no value is commoner than all others, each differs. A blank never does.
     *
     * @param voters how many of the first profiles count in that. The others differ where they have what none of those has.
     */
    public List<List<MarkedValue>> of(int[] profiles, int voters, List<String> fields) {
        Spellings spellings = new Spellings();
        List<Map<Integer, Value>> values = Arrays.stream(profiles)
                .mapToObj(profile -> valuesOf(profile, spellings))
                .toList();
        List<List<MarkedValue>> byField = fields.stream()
                .map(columns.dataset()::fieldIndex)
                .map(field -> mark(
                        values.stream()
                                .map(own -> own.getOrDefault(field, Value.NONE))
                                .toList(),
                        voters))
                .toList();
        return IntStream.range(0, profiles.length)
                .mapToObj(row -> byField.stream().map(field -> field.get(row)).toList())
                .toList();
    }

    private Map<Integer, Value> valuesOf(int profile, Spellings spellings) {
        Map<Integer, Value> values = new HashMap<>();
        FieldValueCursor cursor = new FieldValueCursor(columns.dataset());
        for (cursor.moveTo(profile); cursor.next(); ) {
            values.merge(
                    cursor.field(),
                    new Value(
                            cursor.written().strip(),
                            cursor.standard(),
                            spellings.key(columns.schema().type(cursor.field()), cursor.standard())),
                    (first, next) -> new Value(first.text() + " | " + next.text(), "", first.key() + next.key()));
        }
        return values;
    }

    private static List<MarkedValue> mark(List<Value> values, int voters) {
        Map<Long, List<Value>> alike = values.stream()
                .limit(voters)
                .filter(value -> !value.text().isEmpty())
                .collect(Collectors.groupingBy(Value::key, LinkedHashMap::new, Collectors.toList()));
        List<List<Value>> ranked = alike.values().stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
        return IntStream.range(0, values.size())
                .mapToObj(i -> {
                    Value value = values.get(i);
                    if (value.text().isEmpty() || ranked.isEmpty() || (i >= voters && alike.containsKey(value.key()))) {
                        return MarkedValue.plain(value.text());
                    }
                    if (value.key() != ranked.get(0).get(0).key()) {
                        return against(value, ranked.get(0).get(0));
                    }
                    boolean isTied = ranked.size() > 1
                            && ranked.get(1).size() == ranked.get(0).size();
                    return isTied ? against(value, ranked.get(1).get(0)) : MarkedValue.plain(value.text());
                })
                .toList();
    }

    private static MarkedValue against(Value value, Value other) {
        if (DATE.matcher(value.standard()).matches()
                && DATE.matcher(other.standard()).matches()) {
            return new MarkedValue(
                    value.text(), true, Differences.ofDate(value.text(), value.standard(), other.standard()));
        }
        boolean isLong = Math.max(value.text().length(), other.text().length()) > LONGEST_MARKED;
        return new MarkedValue(value.text(), true, isLong ? List.of() : Differences.of(value.text(), other.text()));
    }
}
