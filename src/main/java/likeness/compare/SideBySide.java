package likeness.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;

/** Lays out a few profiles field by field, and marks where they differ. Safe on any thread. */
public final class SideBySide {
    /** Finding the differing words of longer texts would take too long to be worth it. */
    private static final int LONGEST_MARKED = 1000;

    /** A profile's values under one field. The key is the same for other spellings of them. */
    private record Value(String text, long key) {
        static final Value NONE = new Value("", 0);
    }

    private final EveryColumn columns;

    public SideBySide(Dataset dataset) {
        this.columns = EveryColumn.of(dataset);
    }

    /**
     * For each profile, its value in each field. A value differs unless it is the one that most of the profiles have;
     * where no value is commoner than all others, each differs. A blank never does.
     */
    public List<List<MarkedValue>> of(int[] profiles, List<String> fields) {
        Spellings spellings = new Spellings();
        List<Map<Integer, Value>> values = Arrays.stream(profiles)
                .mapToObj(profile -> valuesOf(profile, spellings))
                .toList();
        List<List<MarkedValue>> byField = fields.stream()
                .map(columns.dataset()::fieldIndex)
                .map(field -> mark(values.stream()
                        .map(own -> own.getOrDefault(field, Value.NONE))
                        .toList()))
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
                            spellings.key(columns.schema().type(cursor.field()), cursor.standard())),
                    (first, next) -> new Value(first.text() + " | " + next.text(), first.key() + next.key()));
        }
        return values;
    }

    private static List<MarkedValue> mark(List<Value> values) {
        Map<Long, List<Value>> alike = values.stream()
                .filter(value -> !value.text().isEmpty())
                .collect(Collectors.groupingBy(Value::key, LinkedHashMap::new, Collectors.toList()));
        List<List<Value>> ranked = alike.values().stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
        return values.stream()
                .map(value -> {
                    if (value.text().isEmpty() || ranked.size() < 2) {
                        return MarkedValue.plain(value.text());
                    }
                    boolean isFirst = value.key() == ranked.get(0).get(0).key();
                    if (isFirst && ranked.get(0).size() > ranked.get(1).size()) {
                        return MarkedValue.plain(value.text());
                    }
                    String other = ranked.get(isFirst ? 1 : 0).get(0).text();
                    boolean isLong = Math.max(value.text().length(), other.length()) > LONGEST_MARKED;
                    return new MarkedValue(
                            value.text(), true, isLong ? List.of() : Differences.of(value.text(), other));
                })
                .toList();
    }
}
