package likeness.score.cosine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import likeness.pairs.Groups;
import likeness.store.Dataset;
import likeness.store.FieldValueCursor;
import likeness.truth.Entities;
import likeness.truth.LabelledData;
import likeness.work.Work;

/**
 * A dataset as sparse vectors. Each profile has one entry for each of its distinct values, which names the value and
 * the set of fields that it stands under. A profile's entries are in the order of their sets, so that profiles of one
 * shape add up their weights in one order and tie exactly.
 */
public final class ValueIndex {
    /** Takes two profiles' entries for one value. */
    interface SharedValueVisitor {
        void accept(int entry, int other);
    }

    /** Tells which values are used to find pairs. They count towards the limit of {@link Sharings}. */
    interface Compared {
        Compared NONE = (profile, field) -> false;

        boolean test(int profile, int field);
    }

    private static final int PROFILES_PER_REPORT = 4096;

    private final Dataset dataset;
    private final FieldSets sets;
    private final int[] start;
    private final int[] valueOf;
    private final int[] setOf;
    private final List<String> texts;
    private final Groups entriesOfValue;

    private ValueIndex(Dataset dataset, FieldSets sets, int[] start, LongArrayList entries, List<String> texts) {
        this.dataset = dataset;
        this.sets = sets;
        this.start = start;
        valueOf = new int[entries.size()];
        setOf = new int[entries.size()];
        this.texts = texts;
        for (int entry = 0; entry < valueOf.length; entry++) {
            setOf[entry] = high(entries.getLong(entry));
            valueOf[entry] = (int) entries.getLong(entry);
        }
        entriesOfValue = Groups.of(valueOf);
    }

    /** An index for training. Truth that names entities needs all pairs, so data with too many is refused. */
    public static ValueIndex of(LabelledData data, Work work) {
        return of(
                data.dataset(),
                data.truth() instanceof Entities entities
                        ? (profile, field) -> entities.entityOf(profile) != Entities.NONE
                        : Compared.NONE,
                work);
    }

    static ValueIndex of(Dataset dataset, Compared compared, Work work) {
        FieldSets sets = new FieldSets(dataset.fields().size());
        Map<String, Integer> values = new HashMap<>();
        List<String> texts = new ArrayList<>();
        Sharings sharings = new Sharings(dataset.fields(), texts::get);
        IntArrayList lastEntryOfValue = new IntArrayList();
        LongArrayList entries = new LongArrayList();
        int[] start = new int[dataset.size() + 1];
        FieldValueCursor cursor = new FieldValueCursor(dataset);
        for (int profile = 0; profile < dataset.size(); profile++) {
            if (profile % PROFILES_PER_REPORT == 0) {
                work.report("Indexing values", (double) profile / dataset.size());
            }
            for (cursor.moveTo(profile); cursor.next(); ) {
                String text = cursor.folded();
                if (text.isEmpty()) {
                    continue;
                }
                int value = values.computeIfAbsent(text, unused -> texts.size());
                if (value == texts.size()) {
                    texts.add(text);
                    lastEntryOfValue.add(-1);
                }
                int earlier = lastEntryOfValue.getInt(value);
                if (earlier >= start[profile]) {
                    entries.set(earlier, pack(sets.with(high(entries.getLong(earlier)), cursor.field()), value));
                } else {
                    lastEntryOfValue.set(value, entries.size());
                    entries.add(pack(cursor.field(), value));
                    if (compared.test(profile, cursor.field())) {
                        sharings.add(value, cursor.field());
                    }
                }
            }
            start[profile + 1] = entries.size();
            Arrays.sort(entries.elements(), start[profile], start[profile + 1]);
        }
        return new ValueIndex(dataset, sets, start, entries, texts);
    }

    Dataset dataset() {
        return dataset;
    }

    FieldSets sets() {
        return sets;
    }

    /** The profile's first entry. Its entries end where the next profile's start. */
    int start(int profile) {
        return start[profile];
    }

    int value(int entry) {
        return valueOf[entry];
    }

    int set(int entry) {
        return setOf[entry];
    }

    int values() {
        return texts.size();
    }

    /** The value, folded. */
    String text(int value) {
        return texts.get(value);
    }

    /** Gives the two profiles' entries for each value that they share, in the order of the first one's entries. */
    void forEachShared(int first, int second, SharedValueVisitor action) {
        for (int entry = start[first]; entry < start[first + 1]; entry++) {
            int other = entriesOfValue.firstFrom(valueOf[entry], start[second]);
            if (other >= 0 && other < start[second + 1]) {
                action.accept(entry, other);
            }
        }
    }

    static long pack(int high, int low) {
        return (long) high << Integer.SIZE | low;
    }

    static int high(long packed) {
        return (int) (packed >>> Integer.SIZE);
    }
}
