package likeness.store;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import likeness.text.FoldedWords;
import likeness.work.Work;

/**
 * The rows of several files, sorted by a hash of their values, with identical rows side by side. Rows are numbered
 * through the files in turn.
 *
 * @param rows the row at each place of the order
 * @param fingerprints the hash at each place
 * @param firstCopies for each place, the first place that holds an identical row
 */
record ContentOrder(int[] rows, long[] fingerprints, int[] firstCopies) {
    private static final int ROWS_PER_TASK = 8192;

    private record Copy(int row, int file, String id) {
        static final Comparator<Copy> BY_ID = Comparator.comparingInt(Copy::file)
                .thenComparingInt(copy -> copy.id().length())
                .thenComparing(Copy::id);
    }

    static ContentOrder of(List<ProfileFile> files, int[] fileStart, Work work) {
        int size = fileStart[files.size()];
        long[] fingerprints = new long[size];
        long[] ties = new long[size];
        for (int f = 0; f < files.size(); f++) {
            ProfileFile file = files.get(f);
            int start = fileStart[f];
            long[] columnHashes = columnHashes(file);
            work.forRanges("Reading facts", file.table().size(), ROWS_PER_TASK, (from, to) -> {
                RowValues values = new RowValues();
                FoldedWords words = new FoldedWords();
                for (int row = from; row < to; row++) {
                    for (values.moveTo(file, row); values.next(); ) {
                        fingerprints[start + row] +=
                                HashCommon.murmurHash3(values.fingerprint(words) ^ columnHashes[values.column()]);
                    }
                    ties[start + row] = (long) start + row;
                }
            });
        }
        LongArrays.radixSort(fingerprints, ties);
        int[] rows = Arrays.stream(ties).mapToInt(row -> (int) row).toArray();
        ContentOrder order =
                new ContentOrder(rows, fingerprints, IntStream.range(0, size).toArray());
        order.breakTies(files, fileStart);
        return order;
    }

    static int fileOf(int[] fileStart, int row) {
        int file = 0;
        while (row >= fileStart[file + 1]) {
            file++;
        }
        return file;
    }

    private static long[] columnHashes(ProfileFile file) {
        FoldedWords words = new FoldedWords();
        return file.table().columns().stream()
                .mapToLong(column -> {
                    words.fold(column);
                    return HashCommon.mix(words.fingerprint());
                })
                .toArray();
    }

    /** Rows with one fingerprint may still differ, in a sign or by chance, so their values are compared in full. */
    private void breakTies(List<ProfileFile> files, int[] fileStart) {
        List<RowContent> contents = files.stream().map(RowContent::new).toList();
        int to;
        for (int from = 0; from < rows.length; from = to) {
            to = from + 1;
            while (to < rows.length && fingerprints[to] == fingerprints[from]) {
                to++;
            }
            if (to - from > 1) {
                Map<String, List<Copy>> byContent = new TreeMap<>();
                for (int place = from; place < to; place++) {
                    int file = fileOf(fileStart, rows[place]);
                    int row = rows[place] - fileStart[file];
                    byContent
                            .computeIfAbsent(contents.get(file).of(row), unused -> new ArrayList<>())
                            .add(new Copy(rows[place], file, files.get(file).id(row)));
                }
                place(byContent.values(), from);
            }
        }
    }

    private void place(Collection<List<Copy>> groups, int from) {
        int place = from;
        for (List<Copy> copies : groups) {
            Arrays.fill(firstCopies, place, place + copies.size(), place);
            copies.sort(Copy.BY_ID);
            for (Copy copy : copies) {
                rows[place++] = copy.row();
            }
        }
    }
}
