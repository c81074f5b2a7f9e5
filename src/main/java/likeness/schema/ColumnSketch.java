package likeness.schema;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import likeness.store.ProfileFile;
import likeness.store.RowValues;
import likeness.text.FoldedWords;
import likeness.work.Work;

/**
 * A column's values in brief, to compare with another file's. Values are kept or left by their hash, so a value that
 * two files share is in both sketches or in neither.
 */
final class ColumnSketch {
    private static final int ROWS_KEPT_WHOLE = 10_000;
    private static final int ALWAYS_KEPT = 300;
    private static final int MOST_COMPARED = 500;
    private static final int SHORTEST_WORD = 3;
    private static final int SEVERAL_ROWS = -1;
    private static final Set<String> FLAGS = Set.of("yes", "no", "y", "n", "true", "false", "0", "1", "x");

    private static final class Hashes {
        private final LongSet all = new LongOpenHashSet();
        private long[] lowest = new long[0];

        /** The first few are all kept, so that a column with few different values is never sketched as empty. */
        void offer(long hash, long mask) {
            if ((hash & mask) == 0 || all.size() < ALWAYS_KEPT) {
                all.add(hash);
            }
        }

        /** A sample that bounds the cost of a comparison. Ask for it only once all are offered. */
        long[] lowest() {
            if (lowest.length == 0) {
                lowest = all.longStream().sorted().limit(MOST_COMPARED).toArray();
            }
            return lowest;
        }
    }

    private final Hashes values = new Hashes();
    private final Hashes words = new Hashes();
    private final Long2IntMap rowOfValue = new Long2IntOpenHashMap();
    private final Signature.Builder signature = new Signature.Builder();
    private boolean isFlag = true;

    /** One for each column of the file. Files to be compared are sketched with the same {@code mostRows}. */
    static List<ColumnSketch> of(ProfileFile file, int mostRows, Work work) {
        List<ColumnSketch> sketches =
                Stream.generate(ColumnSketch::new).limit(file.uses().size()).toList();
        BitSet sampled = new BitSet();
        Arrays.stream(file.table().sample(Signature.ROWS)).forEach(sampled::set);
        long mask = Integer.highestOneBit(Math.max(1, mostRows / ROWS_KEPT_WHOLE)) - 1L;
        RowValues facts = new RowValues();
        FoldedWords value = new FoldedWords();
        for (int row = 0; row < file.table().size() && !work.isCancelled(); row++) {
            for (facts.moveTo(file, row); facts.next(); ) {
                facts.foldInto(value);
                sketches.get(facts.column()).add(value, row, sampled.get(row), mask);
            }
        }
        return sketches;
    }

    Signature signature() {
        return signature.build();
    }

    /** The share of the values, or of the words, that the other has too. Any two columns of yes and no share none. */
    double overlap(ColumnSketch other) {
        return isFlag || other.isFlag ? 0 : Math.max(overlap(values, other.values), overlap(words, other.words));
    }

    /** How many different values are kept: all of a few, and a share of many. */
    int differentValues() {
        return values.all.size();
    }

    /** Adds the hash and the row of each kept value that only one row has. */
    void addLoneValuesTo(Long2IntMap rows) {
        for (Long2IntMap.Entry value : rowOfValue.long2IntEntrySet()) {
            if (value.getIntValue() != SEVERAL_ROWS) {
                rows.putIfAbsent(value.getLongKey(), value.getIntValue());
            }
        }
    }

    private void add(FoldedWords value, int row, boolean isSampled, long mask) {
        if (isSampled) {
            signature.add(value);
            isFlag = isFlag && FLAGS.contains(value.toString());
        }
        long whole = value.hash();
        values.offer(whole, mask);
        if ((whole & mask) == 0) {
            rowOfValue.mergeInt(whole, row, (earlier, later) -> SEVERAL_ROWS);
        }
        long hash = 0;
        int letters = 0;
        for (int i = 0; i <= value.length(); i++) {
            if (i < value.length() && value.chars()[i] > '9') {
                hash = FoldedWords.extendHash(hash, value.chars()[i]);
                letters++;
            } else if (letters > 0) {
                if (letters >= SHORTEST_WORD) {
                    words.offer(HashCommon.murmurHash3(hash), mask);
                }
                hash = 0;
                letters = 0;
            }
        }
    }

    private static double overlap(Hashes a, Hashes b) {
        if (a.all.size() > b.all.size()) {
            return overlap(b, a);
        }
        long found = Arrays.stream(a.lowest()).filter(b.all::contains).count();
        double shared = (double) found / Math.max(1, a.lowest().length) * a.all.size();
        // Between the smaller's share and the larger's: a few values are easily all found among very many.
        return found == 0 ? 0 : shared / Math.pow(a.all.size(), 0.7) / Math.pow(b.all.size(), 0.3);
    }
}
