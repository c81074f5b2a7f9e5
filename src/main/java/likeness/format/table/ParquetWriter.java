package likeness.format.table;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import likeness.format.file.SafeFile;
import likeness.format.parquet.ParquetOutput;
import likeness.work.Work;

/** Writes a table as a Parquet file, with numbers and dates as such. */
final class ParquetWriter implements TableWriter {
    @Override
    public void write(Path file, List<String> columns, int rows, IntFunction<? extends List<?>> row, Work work) {
        StoredTable table = new StoredTable(columns, Integer.MAX_VALUE, rows, row, work);
        SafeFile.write(
                file,
                out -> new ParquetOutput(table.columns(), table::row)
                        .write(rows, out, "Writing " + file.getFileName(), work));
    }

    @Override
    public boolean keepsTypes() {
        return true;
    }
}
