package likeness.history;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.store.Dataset;
import likeness.work.InputException;
import likeness.work.Work;

/** The rows of one edition of a list, as they are remembered: each one's source, id and {@link Mark}s, but no values. */
public final class Roster {
    private static final int ROWS_PER_REPORT = 1 << 14;

    private final List<String> sources;
    private final int[] sourceOf;
    private final List<String> ids;
    private final int[] firstMark;
    private final long[] marks;

    private Roster(Builder rows) {
        sources = List.copyOf(rows.sources.keySet());
        sourceOf = rows.sourceOf.toIntArray();
        ids = List.copyOf(rows.ids);
        firstMark = rows.firstMark.toIntArray();
        marks = rows.marks.toLongArray();
    }

    /** A row for each profile, under the profile's number. */
    public static Roster of(Dataset dataset, Work work) {
        List<RowMarker> markers = dataset.files().stream().map(RowMarker::of).toList();
        Builder rows = new Builder();
        for (int profile = 0; profile < dataset.size(); profile++) {
            if (profile % ROWS_PER_REPORT == 0) {
                work.report("Noting the rows", (double) profile / dataset.size());
            }
            rows.add(
                    dataset.sources().get(dataset.sourceOf(profile)),
                    dataset.id(profile),
                    markers.get(dataset.fileOf(profile)).marks(dataset.rowOf(profile)));
        }
        return rows.build();
    }

    /** These rows, and then the sources and ids of some of another roster's. */
    Roster followedBy(Roster other, int[] itsRows) {
        Builder all = new Builder();
        for (int row = 0; row < size(); row++) {
            all.add(source(row), id(row), marks(row));
        }
        for (int row : itsRows) {
            all.add(other.source(row), other.id(row), new long[0]);
        }
        return all.build();
    }

    public int size() {
        return sourceOf.length;
    }

    public List<String> sources() {
        return sources;
    }

    /** The index in {@link #sources()} of the row's source. */
    public int sourceOf(int row) {
        return sourceOf[row];
    }

    public String source(int row) {
        return sources.get(sourceOf[row]);
    }

    public String id(int row) {
        return ids.get(row);
    }

    public long[] marks(int row) {
        return Arrays.copyOfRange(marks, firstMark[row], firstMark[row + 1]);
    }

    /** The {@link Mark#columnTag} of each column in which some row has a value. */
    BitSet columns() {
        BitSet columns = new BitSet();
        Arrays.stream(marks).forEach(mark -> columns.set(Mark.column(mark)));
        return columns;
    }

    /** For each row, a hash of its values in these columns; 0 if it has none. */
    long[] contents(BitSet columns) {
        long[] contents = new long[size()];
        for (int row = 0; row < contents.length; row++) {
            for (int at = firstMark[row]; at < firstMark[row + 1]; at++) {
                contents[row] +=
                        columns.get(Mark.column(marks[at])) ? HashCommon.murmurHash3(Mark.value(marks[at])) : 0;
            }
        }
        return contents;
    }

    /** Takes rows one by one. */
    public static final class Builder {
        private final Map<String, Integer> sources = new LinkedHashMap<>();
        private final IntArrayList sourceOf = new IntArrayList();
        private final List<String> ids = new ArrayList<>();
        private final IntArrayList firstMark = IntArrayList.of(0);
        private final LongArrayList marks = new LongArrayList();

        public void add(String source, String id, long[] rowMarks) {
            sourceOf.add(
                    sources.computeIfAbsent(source, unused -> sources.size()).intValue());
            if (sources.size() > 2 * Dataset.MAX_SOURCES) {
                throw new InputException(
                        "The earlier clusters name more sources than a list can have. Give a file that Likeness exported.");
            }
            ids.add(id);
            marks.addElements(marks.size(), rowMarks);
            firstMark.add(marks.size());
        }

        public Roster build() {
            return new Roster(this);
        }
    }
}
