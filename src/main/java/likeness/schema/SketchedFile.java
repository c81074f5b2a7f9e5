package likeness.schema;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import likeness.store.ProfileFile;
import likeness.store.RowValues;
import likeness.text.FoldedWords;
import likeness.work.Work;

/** A file with a sketch of each of its columns. */
record SketchedFile(ProfileFile file, List<ColumnSketch> columns) {
    /** Two rows share a value of a column with fewer different ones too often by chance. */
    private static final int VARIED = 20;

    /** Sketches that can be compared with each other. */
    static List<SketchedFile> of(List<ProfileFile> files, Work work) {
        int mostRows =
                files.stream().mapToInt(file -> file.table().size()).max().orElse(0);
        return work.map(
                "Lining up columns",
                files.size(),
                file -> new SketchedFile(files.get(file), ColumnSketch.of(files.get(file), mostRows, work)));
    }

    /** The row of each sketched value that its column has only once, by the value's hash. */
    Long2IntMap rowsOfLoneValues() {
        Long2IntMap rows = new Long2IntOpenHashMap();
        columns.forEach(column -> column.addLoneValuesTo(rows));
        return rows;
    }

    /** The hashes of the row's values in the columns that have many different values. */
    LongSet variedValues(int row) {
        LongSet values = new LongOpenHashSet();
        RowValues facts = new RowValues();
        FoldedWords words = new FoldedWords();
        for (facts.moveTo(file, row); facts.next(); ) {
            if (columns.get(facts.column()).differentValues()
                    >= Math.min(VARIED, file.table().size() / 2)) {
                values.add(facts.hash(words));
            }
        }
        return values;
    }
}
