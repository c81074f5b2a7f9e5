package likeness.format.parquet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import likeness.format.file.Limits;
import likeness.format.file.PartFolder;
import likeness.store.Table;
import likeness.store.TableBuilder;
import likeness.text.Wording;
import likeness.work.InputException;
import likeness.work.Work;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;

/** Packs a Parquet file, or a folder of them, into a table. Parts need not have the same columns. */
public final class ParquetRows {
    private static final int CELLS_PER_BATCH = 400_000;

    /** The column in which pandas keeps an index with no name, and what it calls the same column of a CSV file. */
    private static final String PANDAS_INDEX = "__index_level_0__";

    private static final String PANDAS_INDEX_IN_CSV = "Unnamed: 0";

    private final String name;
    private final Work work;
    private final TableBuilder rows = new TableBuilder();
    private final List<String> columns = new ArrayList<>();
    private final Map<String, List<Integer>> columnsOfName = new HashMap<>();
    private double progress;

    private ParquetRows(String name, Work work) {
        this.name = name;
        this.work = work;
    }

    public static Table read(Path source, String name, Work work) throws IOException {
        ParquetRows table = new ParquetRows(name, work);
        boolean isFolder = Files.isDirectory(source);
        List<Path> parts = isFolder ? PartFolder.parts(source) : List.of(source);
        for (Path part : parts) {
            try (FileChannel file = FileChannel.open(part)) {
                table.new Part(file, isFolder ? name + "/" + source.relativize(part) : name, 1.0 / parts.size())
                        .read(isFolder ? PartFolder.partition(source, part) : Map.of());
            }
        }
        return table.rows.build(name, table.columns);
    }

    /** The table's column for each name. A name that a part has twice is two columns, as in any other table. */
    private int[] columnsOf(List<String> names) {
        Map<String, Integer> times = new HashMap<>();
        return names.stream()
                .mapToInt(column -> columnOf(column, times.merge(column, 1, Integer::sum) - 1))
                .toArray();
    }

    private int columnOf(String column, int earlier) {
        List<Integer> known = columnsOfName.computeIfAbsent(column, unused -> new ArrayList<>());
        if (earlier == known.size()) {
            if (columns.size() == Limits.COLUMNS) {
                throw Limits.tooManyColumns(name);
            }
            known.add(columns.size());
            columns.add(column.equals(PANDAS_INDEX) ? PANDAS_INDEX_IN_CSV : column);
        }
        return known.get(earlier);
    }

    /** One file of the table. */
    private final class Part {
        private final FileChannel file;
        private final String partName;
        private final double share;
        private final Allowance allowance;

        Part(FileChannel file, String partName, double share) throws IOException {
            this.file = file;
            this.partName = partName;
            this.share = share;
            this.allowance = new Allowance(partName, file.size());
        }

        /** @param partition the values that the part's folders give to all its rows */
        void read(Map<String, String> partition) {
            try {
                FileMetaData footer = Footer.read(file);
                List<Leaf> leaves = Leaf.allOf(footer.schema, partName);
                Damage.unless(footer.num_rows
                        == footer.row_groups.stream()
                                .mapToLong(RowGroup::getNum_rows)
                                .sum());
                if (footer.num_rows > Limits.ROWS - rows.size()) {
                    throw Limits.tooManyRows(name);
                }
                Placement placement = place(leaves, partition);
                for (RowGroup group : footer.row_groups) {
                    Damage.unless(group.num_rows >= 0 && group.num_rows <= footer.num_rows);
                    if (group.num_rows > 0) {
                        pack(open(group, leaves), placement, (int) group.num_rows, share / footer.num_rows);
                    }
                }
            } catch (InputException | CancellationException e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                // The library reports damage with whatever exception it happens to meet.
                throw new InputException(
                        partName + " is a damaged Parquet file, or was cut short. Copy or export it again.", e);
            }
        }

        private Placement place(List<Leaf> leaves, Map<String, String> partition) {
            List<String> names = leaves.stream().map(Leaf::name).toList();
            if (names.contains(PANDAS_INDEX)) {
                // An index can only be taken for the id where it comes first.
                columnOf(PANDAS_INDEX, 0);
            }
            int[] ofLeaves = columnsOf(names);
            List<String> keys = partition.keySet().stream()
                    .filter(key -> !names.contains(key))
                    .toList();
            return new Placement(
                    ofLeaves, columnsOf(keys), keys.stream().map(partition::get).toList());
        }

        private ColumnCursor[] open(RowGroup group, List<Leaf> leaves) throws IOException {
            Damage.unless(group.columns.size() == leaves.size() && !leaves.isEmpty());
            allowance.spend(group.num_rows * Long.BYTES);
            ColumnCursor[] cursors = new ColumnCursor[leaves.size()];
            for (int leaf = 0; leaf < leaves.size(); leaf++) {
                ColumnMetaData chunk = group.columns.get(leaf).meta_data;
                if (group.columns.get(leaf).isSetCrypto_metadata()) {
                    throw new InputException(partName + " has encrypted columns. Export it without encryption.");
                }
                if (!Chunk.CODECS.contains(chunk.codec)) {
                    throw new InputException(partName + " is compressed with " + chunk.codec
                            + ", which Likeness does not read. Export it with snappy, zstd or gzip.");
                }
                Damage.unless(chunk.type == leaves.get(leaf).element().type);
                cursors[leaf] = new ColumnCursor(new Pages(
                        new Chunk(file, chunk, allowance), chunk.num_values, leaves.get(leaf), partName, allowance));
            }
            return cursors;
        }

        /** Each round packs one batch of rows, while the other threads decode the next. */
        private void pack(ColumnCursor[] cursors, Placement placement, int count, double sharePerRow) {
            int rowsPerBatch = Math.max(1, CELLS_PER_BATCH / cursors.length);
            for (int start = -rowsPerBatch; start < count; start += rowsPerBatch) {
                work.report("Reading " + name, Math.min(1, progress));
                int batch = start < 0 ? 0 : Math.min(rowsPerBatch, count - start);
                long wanted = start + 2L * rowsPerBatch;
                work.quietly().forEach("", 1 + cursors.length, task -> {
                    if (task > 0) {
                        cursors[task - 1].decode(wanted);
                    } else {
                        for (int row = 0; row < batch; row++) {
                            packRow(cursors, placement);
                        }
                    }
                });
                progress += batch * sharePerRow;
            }
            Damage.unless(Arrays.stream(cursors).allMatch(ColumnCursor::isAtEnd));
        }

        private void packRow(ColumnCursor[] cursors, Placement placement) {
            int values = 0;
            for (int leaf = 0; leaf < cursors.length; leaf++) {
                values += cursors[leaf].addNextTo(rows, placement.ofLeaves()[leaf]);
            }
            for (int key = 0; key < placement.ofKeys().length; key++) {
                rows.add(placement.ofKeys()[key], placement.keyValues().get(key));
            }
            if (values > Limits.VALUES_PER_PROFILE) {
                throw Limits.tooManyValues(Wording.place(name, rows.size() + 1L));
            }
            rows.endRow(rows.size() + 1);
        }
    }

    /** The table's columns for a part's leaves and for the keys of its partition. */
    private record Placement(int[] ofLeaves, int[] ofKeys, List<String> keyValues) {}
}
