package likeness.store;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import likeness.text.FoldedWords;
import likeness.work.Work;

/**
 * The rows of several files, sorted by a hash of their values. Rows are counted through the files in turn.
 *
 * @param rows the row at each place of the order
 * @param fingerprints the hash at each place
 */
record ContentOrder(int[] rows, long[] fingerprints) {
    private static final int ROWS_PER_TASK = 8192;

    static ContentOrder of(List<ProfileFile> files, int[] fileStart, Work work) {
        int size = fileStart[files.size()];
        long[] fingerprints = new long[size];
        long[] ties = new long[size];
        for (int f = 0; f < files.size(); f++) {
            ProfileFile file = files.get(f);
            int start = fileStart[f];
            long[] columnHashes = columnHashes(file);
            work.forRanges("Reading facts", file.table().size(), ROWS_PER_TASK, (from, to) -> {
                RowValues facts = new RowValues();
                FoldedWords words = new FoldedWords();
                for (int row = from; row < to; row++) {
                    for (facts.moveTo(file, row); facts.next(); ) {
                        fingerprints[start + row] +=
                                HashCommon.murmurHash3(facts.hash(words) ^ columnHashes[facts.column()]);
                    }
                    ties[start + row] = (long) start + row;
                }
            });
        }
        LongArrays.radixSort(fingerprints, ties);
        int[] rows = Arrays.stream(ties).mapToInt(row -> (int) row).toArray();
        orderIdenticalRowsById(files, fileStart, rows, fingerprints);
        return new ContentOrder(rows, fingerprints);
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
                    return HashCommon.mix(words.hash());
                })
                .toArray();
    }

    private static void orderIdenticalRowsById(
            List<ProfileFile> files, int[] fileStart, int[] rows, long[] fingerprints) {
        record Twin(int row, int file, String id) {}
        Comparator<Twin> byId = Comparator.comparingInt(Twin::file)
                .thenComparingInt(twin -> twin.id().length())
                .thenComparing(Twin::id);
        int to;
        for (int from = 0; from < rows.length; from = to) {
            to = from + 1;
            while (to < rows.length && fingerprints[to] == fingerprints[from]) {
                to++;
            }
            if (to - from > 1) {
                Twin[] twins = new Twin[to - from];
                for (int i = 0; i < twins.length; i++) {
                    int row = rows[from + i];
                    int file = fileOf(fileStart, row);
                    twins[i] = new Twin(row, file, files.get(file).id(row - fileStart[file]));
                }
                Arrays.sort(twins, byId);
                for (int i = 0; i < twins.length; i++) {
                    rows[from + i] = twins[i].row();
                }
            }
        }
    }
}
