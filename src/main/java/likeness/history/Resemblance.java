package likeness.history;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import likeness.schema.Schema;
import likeness.store.Dataset;
import likeness.store.FieldType;
import likeness.store.ProfileFile;

/**
 * Tells a row that was edited from a stranger who has taken its id, by the {@link Mark}s of what it held before. A
 * value counts for as much as its column tells rows apart. Safe on any thread.
 */
public final class Resemblance {
    private static final int SAMPLE_ROWS = 2_000;
    private static final double MOST_BITS = 10;
    /** With no id to vouch for a row, what it kept must outweigh what changed this many times. */
    private static final double MARGIN_WITHOUT_ID = 2.5;

    /** These change together when someone moves, so they count as one. */
    private static final Set<FieldType> WHEREABOUTS = EnumSet.of(
            FieldType.ADDRESS,
            FieldType.POSTCODE,
            FieldType.PLACE,
            FieldType.LATITUDE,
            FieldType.LONGITUDE,
            FieldType.COORDINATES);
    /** An edit seldom replaces one of these, and a housemate has others. */
    private static final Set<FieldType> INNATE =
            EnumSet.of(FieldType.GIVEN_NAME, FieldType.FULL_NAME, FieldType.BIRTH_DATE);

    private static final Set<FieldType> PERSONAL = EnumSet.of(
            FieldType.GIVEN_NAME, FieldType.FULL_NAME, FieldType.BIRTH_DATE, FieldType.EMAIL, FieldType.IDENTIFIER);
    private static final Set<FieldType> WHOLE_NAMES =
            EnumSet.of(FieldType.FULL_NAME, FieldType.ORGANISATION, FieldType.TITLE);
    private static final Set<FieldType> NAME_PARTS = EnumSet.of(FieldType.GIVEN_NAME, FieldType.FAMILY_NAME);

    private record Column(FieldType type, double bits) {}

    private final Int2ObjectMap<Column> compared = new Int2ObjectOpenHashMap<>();
    private final IntSet present = new IntOpenHashSet();

    /** Takes a pass over a sample of the data as it is now. */
    public Resemblance(Dataset dataset, Schema schema) {
        for (int index = 0; index < dataset.files().size(); index++) {
            ProfileFile file = dataset.files().get(index);
            file.table().columns().forEach(name -> present.add(Mark.columnTag(name)));
            Int2DoubleMap bits = selectivity(file);
            for (int column : file.fieldColumns()) {
                FieldType type = schema.type(dataset.fieldOf(index, column));
                int tag = Mark.columnTag(file.table().columns().get(column));
                if (type != FieldType.NOISE && type != FieldType.TIMESTAMP) {
                    compared.putIfAbsent(
                            tag, new Column(type, bits.getOrDefault(tag, 1) * (WHOLE_NAMES.contains(type) ? 2 : 1)));
                }
            }
        }
    }

    /** How well a row that has kept its id fits what it held before: 0 or more for an edit, and below 0 for a stranger. */
    public double underSameId(long[] before, long[] now) {
        Tally tally = tally(before, now);
        return tally.isAnotherPerson() ? -1 : tally.kept() - tally.changed();
    }

    /** The same for rows that no id ties together, which takes more. */
    double withoutId(long[] before, long[] now) {
        Tally tally = tally(before, now);
        return tally.isAnotherPerson() || tally.keptValues < 2
                ? -1
                : tally.kept() - MARGIN_WITHOUT_ID * tally.changed();
    }

    /** Whether the column of this {@link Mark#columnTag} says anything of who is meant. */
    boolean isCompared(int column) {
        return compared.containsKey(column);
    }

    boolean isPresent(int column) {
        return present.contains(column);
    }

    private Tally tally(long[] before, long[] now) {
        Tally tally = new Tally();
        boolean keptAnyExactly = false;
        for (long mark : now) {
            Column column = compared.get(Mark.column(mark));
            if (column == null) {
                continue;
            }
            if (holds(before, mark)) {
                tally.keep(column, 1);
                keptAnyExactly = true;
                continue;
            }
            // The values that this one may have replaced: that of its column, or of one that has been renamed.
            long[] replaced = Arrays.stream(before)
                    .filter(old -> Mark.column(old) == Mark.column(mark) || !isPresent(Mark.column(old)))
                    .filter(old -> !holds(now, old))
                    .toArray();
            boolean isLongText = column.type() == FieldType.TITLE || column.type() == FieldType.TEXT;
            if (Arrays.stream(replaced).anyMatch(old -> Mark.areNear(old, mark, isLongText))) {
                // Codes and dates of different people are often near, so only a name that is near counts for anything.
                if (WHOLE_NAMES.contains(column.type()) || NAME_PARTS.contains(column.type())) {
                    tally.keep(column, 0.5);
                }
            } else if (replaced.length > 0) {
                tally.change(column);
            }
        }
        // Two sketches can be near by chance, so that alone outweighs no change.
        tally.sharesNothing =
                before.length > 0 && !keptAnyExactly && (tally.keptValues == 0 || tally.changedValues > 0);
        return tally;
    }

    private static boolean holds(long[] marks, long wanted) {
        return Arrays.stream(marks).anyMatch(mark -> Mark.value(mark) == Mark.value(wanted));
    }

    /** By column, how surprising it is that two rows agree in it, in bits. */
    private static Int2DoubleMap selectivity(ProfileFile file) {
        RowMarker marker = RowMarker.of(file);
        Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
        Int2IntOpenHashMap values = new Int2IntOpenHashMap();
        Int2IntOpenHashMap agreeingPairs = new Int2IntOpenHashMap();
        for (int row : file.table().sample(SAMPLE_ROWS)) {
            for (long mark : marker.marks(row)) {
                values.addTo(Mark.column(mark), 1);
                agreeingPairs.addTo(Mark.column(mark), seen.addTo(mark, 1));
            }
        }
        Int2DoubleMap bits = new Int2DoubleOpenHashMap();
        values.keySet().forEach(column -> {
            double pairs = values.get(column) * (values.get(column) - 1.0) / 2;
            bits.put(
                    column, Math.min(MOST_BITS, Math.log((pairs + 2) / (agreeingPairs.get(column) + 1)) / Math.log(2)));
        });
        return bits;
    }

    /** What a row kept, and what changed. */
    private static final class Tally {
        private double kept;
        private double changed;
        private double keptWhereabouts;
        private double changedWhereabouts;
        private int keptValues;
        private int changedValues;
        private int personalBalance;
        private boolean hasInnateChange;
        private boolean sharesNothing;

        void keep(Column column, double share) {
            keptValues++;
            personalBalance += PERSONAL.contains(column.type()) ? 1 : 0;
            if (WHEREABOUTS.contains(column.type())) {
                keptWhereabouts = Math.max(keptWhereabouts, column.bits());
            } else {
                kept += share * column.bits();
            }
        }

        void change(Column column) {
            changedValues++;
            personalBalance -= PERSONAL.contains(column.type()) ? 1 : 0;
            hasInnateChange |= INNATE.contains(column.type());
            if (WHEREABOUTS.contains(column.type())) {
                changedWhereabouts = Math.max(changedWhereabouts, column.bits());
            } else {
                changed += column.bits();
            }
        }

        double kept() {
            return kept + keptWhereabouts;
        }

        double changed() {
            return changed + changedWhereabouts;
        }

        /** A new first name or date of birth is an edit only where other personal values vouch for the row. */
        boolean isAnotherPerson() {
            return sharesNothing || (hasInnateChange && personalBalance < (changedValues == 1 ? 0 : 1));
        }
    }
}
