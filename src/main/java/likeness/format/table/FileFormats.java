package likeness.format.table;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import likeness.format.file.Origin;
import likeness.work.InputException;

/** The list of the file formats that hold tables. */
final class FileFormats {
    /** Tried in order. Binary formats come first, so that their bytes are never decoded as text. */
    private static final List<TableReader> READERS =
            List.of(new ParquetReader(), new WorkbookReader(), new JsonReader(), new DelimitedReader());

    /** By the extension of the file's name. Any other name gets text. */
    private static final Map<String, TableWriter> WRITERS =
            Map.of(".xlsx", new WorkbookWriter(), ".parquet", new ParquetWriter(), ".tex", new LatexWriter());

    /** The first bytes of files that people may try, and what to say of each. */
    private static final Map<String, String> UNSUPPORTED = Map.of(
            "\u00d0\u00cf\u0011\u00e0",
                    "an old or password-protected Excel file. Save it as .xlsx, with no password, or as CSV",
            "\u001f\u008b", "gzipped twice. Unpack it first",
            "PARE\u0015", "an encrypted Parquet file. Export it without encryption",
            "BZh91AY", "packed with bzip2. Unpack it first",
            "\u00fd7zXZ", "packed with xz. Unpack it first",
            "7z\u00bc\u00af", "packed with 7-Zip. Unpack it first",
            "(\u00b5/\u00fd", "packed with Zstandard. Unpack it first",
            "%PDF", "a PDF document. Export the data as CSV or .xlsx",
            "SQLite format", "an SQLite database. Open one of its tables, with --table or \"Open database\"",
            "<?xml", "XML. Export the data as CSV, .xlsx or JSON");

    private FileFormats() {}

    static TableReader readerOf(OpenFile file) throws IOException {
        UNSUPPORTED.forEach((start, what) -> {
            if (file.startsWith(start)) {
                throw new InputException(file.name() + " is " + what + ".");
            }
        });
        if ((file.startsWith("PAR1") || file.startsWith("PK\u0003\u0004"))
                && file.origin().isGzipped()) {
            throw new InputException(file.name() + " is gzipped, but is not text. Unpack it first.");
        }
        for (TableReader reader : READERS) {
            if (reader.recognises(file)) {
                return reader;
            }
        }
        throw new InputException(file.name()
                + " is not text, or is UTF-16 with no byte-order mark. Save it as CSV in UTF-8, or as .xlsx.");
    }

    static TableWriter writerOf(Path file, boolean forExcel) {
        String name = Origin.of(file).name().toLowerCase(Locale.ROOT);
        return WRITERS.getOrDefault(
                name.substring(Math.max(0, name.lastIndexOf('.'))),
                new DelimitedWriter(name.endsWith(".tsv") || name.endsWith(".tsv.gz") ? '\t' : ',', forExcel));
    }
}
