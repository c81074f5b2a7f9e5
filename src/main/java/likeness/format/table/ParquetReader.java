package likeness.format.table;

import java.io.IOException;
import likeness.format.parquet.ParquetRows;

/** Reads a Parquet file or a folder of them. The library is only loaded once one is met. */
final class ParquetReader implements TableReader {
    @Override
    public boolean recognises(OpenFile file) {
        return file.startsWith("PAR1");
    }

    @Override
    public ReadTable read(OpenFile file) throws IOException {
        return ReadTable.of(
                ParquetRows.read(file.origin().path().orElseThrow(), file.name(), file.work()),
                file.origin().isFolder() ? "Folder of Parquet files" : "Parquet");
    }
}
