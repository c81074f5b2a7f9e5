package likeness.cluster;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import likeness.compare.Spellings;
import likeness.pairs.DisjointSets;
import likeness.schema.EveryColumn;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.FieldValueCursor;
import likeness.work.Work;

/** The values that one rule goes by: for each profile, hashes that all spellings of a value share. */
final class RuleValues {
    private static final int ROWS_PER_TASK = 4096;
    private static final long[] NO_VALUES = new long[0];

    private final HardRule rule;
    private final Dataset dataset;
    private final int field;
    private final long[][] keys;

    RuleValues(HardRule rule, EveryColumn columns, Work work) {
        this.rule = rule;
        this.dataset = columns.dataset();
        this.field = columns.field(rule.column(), "A rule");
        this.keys = new long[dataset.size()][];
        FieldType type = columns.schema().type(field);
        work.forRanges("Reading the rules' columns", keys.length, ROWS_PER_TASK, (from, to) -> read(type, from, to));
    }

    HardRule rule() {
        return rule;
    }

    /** Read only. */
    long[] of(int profile) {
        return keys[profile];
    }

    long[][] copy() {
        return keys.clone();
    }

    boolean agree(int a, int b) {
        return overlap(keys[a], keys[b]);
    }

    /** Whether the rule forbids joining what holds the first values to what holds the second. */
    boolean forbids(long[] first, long[] second) {
        boolean isKnown = rule.kind() == HardRule.Kind.WITHIN || (first.length > 0 && second.length > 0);
        return isKnown && !overlap(first, second);
    }

    /** Each profile's group, where profiles that share a value are in one. A profile with no value is alone. */
    int[] groups() {
        DisjointSets groups = new DisjointSets(keys.length);
        Long2IntMap firstWith = new Long2IntOpenHashMap();
        firstWith.defaultReturnValue(-1);
        for (int profile = 0; profile < keys.length; profile++) {
            for (long key : keys[profile]) {
                int first = firstWith.putIfAbsent(key, profile);
                groups.join(profile, first < 0 ? profile : first);
            }
        }
        return groups.numbered();
    }

    long blanks() {
        return Arrays.stream(keys).filter(values -> values.length == 0).count();
    }

    /** The profile's first value as it is written. */
    String written(int profile) {
        return dataset.profile(profile)
                .values(dataset.fields().get(field))
                .get(0)
                .strip();
    }

    static boolean overlap(long[] first, long[] second) {
        for (long value : first) {
            for (long other : second) {
                if (value == other) {
                    return true;
                }
            }
        }
        return false;
    }

    private void read(FieldType type, int from, int to) {
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        Spellings spellings = new Spellings();
        LongArrayList found = new LongArrayList();
        cursor.readAhead(from, to);
        for (int profile = from; profile < to; profile++) {
            found.clear();
            for (cursor.moveTo(profile); cursor.next(); ) {
                if (cursor.field() == field) {
                    String text = cursor.standard();
                    if (!(rule.kind() == HardRule.Kind.ALWAYS_IF_SAME && spellings.mayBePlaceholder(type, text))) {
                        found.add(spellings.key(type, text));
                    }
                }
            }
            keys[profile] = found.isEmpty() ? NO_VALUES : found.toLongArray();
        }
    }
}
